/**
 * What really happened in a run, as kept in {@code truth.json}. The simulator writes it, and labels
 * and scores come from it. No detection method may use it.
 */
package io.hopwarden.truth;
