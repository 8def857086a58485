/**
 * Babel (RFC 8966, RFC 9229). Sub-TLVs are skipped, so a source-specific route reads as a plain
 * one. Uses {@code protocol} only.
 */
package io.hopwarden.protocol.babel;
