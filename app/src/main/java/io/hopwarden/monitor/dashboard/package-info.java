/**
 * The live view. {@link io.hopwarden.monitor.dashboard.Dashboard} runs on the loop's thread and
 * hands snapshots to a web server on threads of its own, which hands decisions back.
 */
package io.hopwarden.monitor.dashboard;
