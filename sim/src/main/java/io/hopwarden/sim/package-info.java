/**
 * A seeded discrete-event simulator of an 802.11 ad hoc network under AODV, which emits real
 * frames. {@link io.hopwarden.sim.Simulation} is the way in; the packages below this one are its
 * parts.
 */
package io.hopwarden.sim;
