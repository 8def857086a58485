/** What each node did in each window of time, as numbers. */
package io.hopwarden.features;
