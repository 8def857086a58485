/**
 * Turns the paths of one run into one stream of transmissions: finds the files, aligns their
 * clocks, merges them by time and decodes their frames. Uses {@code capture} and {@code protocol}.
 */
package io.hopwarden.input;
