/**
 * Path selection in 802.11s meshes, whose addresses are link addresses. Gate announcements and
 * proxy updates are not read. Uses {@code protocol} only.
 */
package io.hopwarden.protocol.hwmp;
