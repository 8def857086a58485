/**
 * From a table to a model and an honest score. A {@link io.hopwarden.learn.Dataset} names the label
 * and the features, a {@link io.hopwarden.learn.Trainer} follows a {@link
 * io.hopwarden.learn.Recipe} on training rows alone, and an {@link io.hopwarden.learn.Evaluation}
 * scores on other rows. Uses {@code table} and {@code classifier}, and knows nothing of networks.
 */
package io.hopwarden.learn;
