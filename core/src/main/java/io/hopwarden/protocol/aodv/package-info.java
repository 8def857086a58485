/** AODV over IPv4 (RFC 3561), without its extensions. Uses {@code protocol} only. */
package io.hopwarden.protocol.aodv;
