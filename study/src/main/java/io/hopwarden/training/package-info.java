/**
 * Makes the learned methods' models: {@link io.hopwarden.training.Rebuild} those that they come
 * with, from simulations alone, and {@link io.hopwarden.training.Retraining} an operator's own.
 */
package io.hopwarden.training;
