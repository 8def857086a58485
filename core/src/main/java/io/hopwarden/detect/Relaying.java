package io.hopwarden.detect;

/** The counts of a {@link NodeReport}, without its judgement. */
public record Relaying(String id, long handed, long sentOn) {}
