/**
 * Runs a scenario with a detection method in the loop: accused nodes are isolated by alerts that
 * cross the simulated air, and neighbours may have to prove that they hold a key. Detectors get
 * transmissions and nothing else; the truth serves only to score the outcome.
 */
package io.hopwarden.defence;
