/**
 * Captures on local interfaces through tcpdump or dumpcap, so that the JVM needs no privileges. May
 * use {@code input}.
 */
package io.hopwarden.monitor.tap;
