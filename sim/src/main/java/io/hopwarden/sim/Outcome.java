package io.hopwarden.sim;

import io.hopwarden.measure.Measurement;
import io.hopwarden.truth.Truth;

/**
 * What a run gave.
 *
 * @param figures overall, and second by second
 * @param truth without its command, which only the caller knows
 * @param frames how many were sent, retries and ACKs included
 */
public record Outcome(Measurement figures, Truth truth, long frames) {}
