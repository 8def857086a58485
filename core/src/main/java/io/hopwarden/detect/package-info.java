/**
 * Weighs the facts about each node and gives verdicts: one test per attack, registered in {@code
 * Dossier}. Uses {@code observe}, {@code protocol} and {@code capture}; has no thread, file, wall
 * clock or static state.
 */
package io.hopwarden.detect;
