/**
 * The one view of a run, as a file or as the dashboard. A {@link io.hopwarden.view.Recorder} keeps
 * a bounded record beside any detector, a {@link io.hopwarden.view.Snapshot} is that record at one
 * moment, and the {@link io.hopwarden.view.Page} draws it in a browser. May use {@code report} and
 * all that it may use.
 */
package io.hopwarden.view;
