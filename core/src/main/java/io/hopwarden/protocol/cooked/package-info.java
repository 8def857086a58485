/** The header that Linux puts in place of a link's own, as under {@code tcpdump -i any}. */
package io.hopwarden.protocol.cooked;
