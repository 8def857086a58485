/**
 * IEEE 802.15.4 frames of the 2003, 2006 and 2015 editions, and the headers that sniffers wrap them
 * in. Nothing is decrypted, and multipurpose frames are not read. Uses {@code lowpan}.
 */
package io.hopwarden.protocol.wpan;
