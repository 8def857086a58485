/**
 * The algorithms: numbers in, scores out. Each gives the same result for the same seed on any
 * number of threads. Uses no other package.
 */
package io.hopwarden.classifier;
