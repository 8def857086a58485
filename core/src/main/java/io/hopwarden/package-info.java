/**
 * The library's entry: {@link io.hopwarden.Hopwarden} judges, inspects or measures the files of one
 * run. May use every other package of this module.
 */
package io.hopwarden;
