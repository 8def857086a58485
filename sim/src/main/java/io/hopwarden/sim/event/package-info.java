/** Simulated time and seeded chance. Knows nothing of networks. */
package io.hopwarden.sim.event;
