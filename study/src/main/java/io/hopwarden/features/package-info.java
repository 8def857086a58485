/**
 * What each node did in each window of time, as numbers. {@link io.hopwarden.features.Windows}
 * counts the facts of {@code observe}, and each column is defined once, in {@link
 * io.hopwarden.features.WindowColumn} or {@link io.hopwarden.features.MessageColumn}. Labels are
 * added last, and no column may use them.
 */
package io.hopwarden.features;
