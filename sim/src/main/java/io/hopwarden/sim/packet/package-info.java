/**
 * What travels: frames, packets and messages as objects, and their bytes for whoever listens.
 * Addresses are host numbers until then.
 */
package io.hopwarden.sim.packet;
