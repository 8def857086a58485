/**
 * OLSR version 1 (RFC 3626) over IPv4 and IPv6, with olsrd's link-quality messages. OLSRv2 is left
 * out. Uses {@code protocol} only.
 */
package io.hopwarden.protocol.olsr;
