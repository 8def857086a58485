/**
 * The history of a watch in one SQLite file, laid out as docs/history.md says. Only this package
 * uses SQLite, and values reach it only as parameters.
 */
package io.hopwarden.monitor.store;
