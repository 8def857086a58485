/**
 * The commands. Each parses its options, calls the library and hands the result to a report. May
 * use every other package; none uses it.
 */
package io.hopwarden.cli;
