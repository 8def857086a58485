/**
 * IPv6 over 802.15.4 (RFC 4944, 6282 and 8138). Fragments are not reassembled: the first stands for
 * the packet. Recoverable fragments (RFC 8931) and generic header compression are not read. Uses
 * {@code ip}.
 */
package io.hopwarden.protocol.lowpan;
