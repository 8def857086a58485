/**
 * The method of "Multi-Level Node Behavior Pattern Analysis for Malicious Node Detection with False
 * Alarm Reduction in Wireless Sensor Networks", on windows of behaviour. Admission by key and
 * isolation need the nodes' cooperation, and are in {@code defence}.
 */
package io.hopwarden.method.multilevel;
