package io.hopwarden.measure;

import java.util.List;
import java.util.OptionalLong;
import java.util.SortedMap;

/**
 * The figures of a run.
 *
 * @param overTime consecutive stretches that add up to {@code overall}
 * @param lifetimeNanos from the start until the first node died, if one did
 */
public record Measurement(
    Figures overall,
    List<Figures> overTime,
    SortedMap<Flow, Delivery> flows,
    int nodes,
    OptionalLong lifetimeNanos) {}
