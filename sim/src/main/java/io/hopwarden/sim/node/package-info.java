/** One node's stack, from its MAC to its applications, and the places where an attacker cuts in. */
package io.hopwarden.sim.node;
