/**
 * What to simulate: records read from a TOML file, with every value checked. A key's name, default
 * and limits stand once, in the {@code read} method of its record. Nodes are numbered from 0.
 */
package io.hopwarden.scenario;
