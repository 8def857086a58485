/**
 * Cuts off malicious nodes for a time, with local nftables or the operator's commands. {@link
 * io.hopwarden.monitor.isolate.Isolation} decides who and how long; each {@link
 * io.hopwarden.monitor.isolate.Barrier} acts on a thread of its own.
 */
package io.hopwarden.monitor.isolate;
