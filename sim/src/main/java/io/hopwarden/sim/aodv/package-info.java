/**
 * AODV (RFC 3561) on one node, with the RFC's names for its parameters. Left out: local repair,
 * subnets, multicast and the wait after a reboot.
 */
package io.hopwarden.sim.aodv;
