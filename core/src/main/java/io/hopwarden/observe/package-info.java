/**
 * Turns transmissions into facts about nodes: who is who, who was handed what, what became of it,
 * and whether we could have seen that. It accuses nobody. Uses {@code capture} and {@code
 * protocol}; has no thread, file, wall clock or static state.
 */
package io.hopwarden.observe;
