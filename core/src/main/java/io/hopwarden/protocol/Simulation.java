package io.hopwarden.protocol;

/**
 * A simulator whose log covers a whole run. Each node has a number and no other address, no link is
 * left out, and a script decides what the sources send.
 *
 * @param heldSilently how many packets its routers may keep for a route and lose without a line
 * @param mostHeld how many a node can keep for one destination before a line shows one sent or lost
 */
public record Simulation(int heldSilently, int mostHeld) {}
