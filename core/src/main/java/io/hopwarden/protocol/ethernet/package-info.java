/**
 * Ethernet, and what other links borrow from it: EtherTypes, VLAN tags and LLC. Uses {@code ip}.
 */
package io.hopwarden.protocol.ethernet;
