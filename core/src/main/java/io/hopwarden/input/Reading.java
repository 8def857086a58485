package io.hopwarden.input;

import java.util.List;
import java.util.Optional;

/**
 * What was read of one file.
 *
 * @param links the link types of its frames, by name
 * @param frames how many frames or lines it holds
 * @param startNanos the time of the first, on the first input's clock
 * @param endNanos the time of the last
 * @param clockOf the file whose clock it was put on, which may be itself
 * @param alignedBy what shows how the two clocks relate, unless it keeps its own
 * @param aheadNanos how far its clock was ahead of that one at its first frame
 * @param driftPpm how much faster it ran
 */
public record Reading(
    String file,
    String format,
    List<String> links,
    long frames,
    long startNanos,
    long endNanos,
    String clockOf,
    Optional<String> alignedBy,
    long aheadNanos,
    double driftPpm) {}
