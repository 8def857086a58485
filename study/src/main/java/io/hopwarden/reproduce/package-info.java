/**
 * The experiments of the five published methods, each as a document that sets the printed figures
 * beside ours. Simulating, training and scoring are left to {@code compare} and {@code learn}.
 */
package io.hopwarden.reproduce;
