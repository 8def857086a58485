/**
 * Compromised nodes, a class for each attack, and the record of what they did. To add one, extend
 * {@code Attack} and name it in {@code Attacks}.
 */
package io.hopwarden.sim.attack;
