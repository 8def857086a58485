/**
 * The internet layer and the headers above it: ARP, IPv4, IPv6, UDP, TCP and ICMP. Fragments are
 * not reassembled, and the only tunnels that are opened are those of RPL. Uses no link's package.
 */
package io.hopwarden.protocol.ip;
