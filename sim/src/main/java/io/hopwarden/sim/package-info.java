/** The simulated network: radio, MAC, routing, traffic and attackers. */
package io.hopwarden.sim;
