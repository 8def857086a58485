/**
 * RPL (RFC 6550) in storing and non-storing mode, and its rules on rank, version and the rate of
 * messages. Secured messages and metric containers are not read. Uses {@code protocol} only.
 */
package io.hopwarden.protocol.rpl;
