/**
 * The figures of a network: delivery, throughput, delay, overhead, energy and lifetime. The
 * simulator and the reader of captures both feed a {@link io.hopwarden.measure.Meter}, so each
 * figure has one definition. Uses {@code observe} and below.
 */
package io.hopwarden.measure;
