package io.hopwarden.detect;

/** The ways in which a node can misbehave. */
public enum Attack {
  BLACKHOLE,
  GREYHOLE,
  FLOODING,
  MODIFICATION,
  MISROUTING,
  WORMHOLE,
  SPOOFING,
  SINKHOLE,
  VERSION,
  INJECTION
}
