package io.hopwarden.defence;

import io.hopwarden.detect.Attack;
import java.util.List;
import java.util.OptionalInt;

/**
 * One node shut out for a time.
 *
 * @param startSeconds when the alarm was raised
 * @param endSeconds when it expires, which may be after the run
 * @param accuser the node that raised it, or empty for the central detector
 * @param attacks what it was accused of, likeliest first
 */
public record Isolation(
    int node, double startSeconds, double endSeconds, OptionalInt accuser, List<Attack> attacks) {}
