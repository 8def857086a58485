package io.hopwarden;

import io.hopwarden.detect.NodeReport;
import java.util.List;

/**
 * The result of one run.
 *
 * @param files the inputs that were read
 * @param frames how many frames were read, duplicates included
 * @param startNanos the first time stamp, on the first input's clock
 * @param endNanos the last
 * @param nodes worst first
 * @param notes what a user should know about the input, one line each
 */
public record Report(
    List<String> files,
    long frames,
    long startNanos,
    long endNanos,
    List<NodeReport> nodes,
    List<String> notes) {}
