package io.hopwarden.sim;

import io.hopwarden.measure.Delivery;
import io.hopwarden.measure.Measurement;
import io.hopwarden.truth.Truth;
import java.util.List;

/**
 * What a run gave.
 *
 * @param figures overall, and second by second
 * @param amongHonest what became of each second's packets, but for those from or for an attacker
 * @param truth without its command, which only the caller knows
 * @param frames how many were sent, retries and ACKs included
 */
public record Outcome(Measurement figures, List<Delivery> amongHonest, Truth truth, long frames) {}
