package io.hopwarden.scenario;

/** An honest node that a careless detector might accuse. */
public sealed interface Oddity {
  int node();

  /** Transmits with this factor of the others' power. */
  record Loud(int node, double power) implements Oddity {}

  /** Sends one more flow, a fast one. */
  record Heavy(int node, int to, double ratePps, double startSeconds) implements Oddity {}

  /** Falls silent for good. */
  record Dying(int node, double atSeconds) implements Oddity {}
}
