/**
 * A live run: one loop that owns the detector, turns changes of verdict into alerts, and takes the
 * operator's decisions. The store, isolation and the dashboard are its {@link
 * io.hopwarden.monitor.Part}s. May use {@code view} and all that it may use.
 */
package io.hopwarden.monitor;
