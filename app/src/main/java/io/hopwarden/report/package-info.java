/**
 * Writes results for people, scripts and Wireshark, and decides nothing. May use the library's
 * result types.
 */
package io.hopwarden.report;
