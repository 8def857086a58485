/**
 * Makes the models that the learned methods come with, from simulations alone. {@link
 * io.hopwarden.training.Rebuild} is a program of its own, and nothing else uses this package.
 */
package io.hopwarden.training;
