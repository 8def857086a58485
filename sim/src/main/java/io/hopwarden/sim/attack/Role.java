package io.hopwarden.sim.attack;

import io.hopwarden.scenario.Attacker;

/** An attacker and the nodes that it falls to. One that acts alone is its own partner. */
public record Role(Attacker plan, int node, int partner) {}
