/**
 * Bytes to frames: the pcap and pcapng formats, and the compression around them. Knows nothing of
 * what frames hold, and uses no other package.
 */
package io.hopwarden.capture;
