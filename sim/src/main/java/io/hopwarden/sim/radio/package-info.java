/**
 * Where stations are, what reaches them, and when they may send: the channel and the 802.11 MAC.
 * There is no RTS/CTS, fragmentation, rate adaptation or propagation delay.
 */
package io.hopwarden.sim.radio;
