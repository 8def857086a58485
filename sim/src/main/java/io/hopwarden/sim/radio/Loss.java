package io.hopwarden.sim.radio;

/** Why an honest link layer lost a packet. */
public enum Loss {
  ARP,
  QUEUE_FULL,
  QUEUE_TIMEOUT,
  RETRY_LIMIT
}
