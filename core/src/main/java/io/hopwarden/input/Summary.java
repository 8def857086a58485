package io.hopwarden.input;

import java.util.List;

/**
 * What was read in one run.
 *
 * @param files the captures, by the names that their frames bear
 * @param frames how many frames they held, duplicates included
 * @param startNanos the time of the first, on the first input's clock; 0 if there was none
 * @param endNanos the time of the last
 * @param notes what a user should know about the input, one line each
 */
public record Summary(
    List<String> files, long frames, long startNanos, long endNanos, List<String> notes) {}
