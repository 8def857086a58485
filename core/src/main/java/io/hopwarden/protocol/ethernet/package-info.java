/**
 * Ethernet, and what other links borrow from it: EtherTypes, VLAN tags and LLC. Uses {@code ip} and
 * {@code wpan}.
 */
package io.hopwarden.protocol.ethernet;
