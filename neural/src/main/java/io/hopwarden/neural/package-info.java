/**
 * Convolutional and recurrent networks, on PyTorch through DJL. Found as a service when its jar is
 * present. Uses {@code classifier} only.
 */
package io.hopwarden.neural;
