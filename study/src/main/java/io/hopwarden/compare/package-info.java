/**
 * Detection methods side by side on labelled or simulated cases. A {@link
 * io.hopwarden.compare.Task} is plain data, and so is its result; all else runs tasks or adds up
 * their results.
 */
package io.hopwarden.compare;
