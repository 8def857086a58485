/**
 * IEEE 802.11 frames and the radio headers that capture drivers put before them. Hands on to {@code
 * ethernet} for what follows LLC. Neither reassembles fragments nor decrypts.
 */
package io.hopwarden.protocol.wifi;
