package io.hopwarden;

import io.hopwarden.input.Summary;
import io.hopwarden.measure.Presence;
import java.util.List;
import java.util.SortedMap;

/**
 * What the inputs of one run hold.
 *
 * @param protocols how many transmissions held each protocol or type of message
 * @param notes what a user should know about the input, one line each
 */
public record Inspection(
    Summary input, SortedMap<String, Long> protocols, List<Presence> radios, List<String> notes) {}
