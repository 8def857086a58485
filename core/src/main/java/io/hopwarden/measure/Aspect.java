package io.hopwarden.measure;

/** The groups of figures that captures may be unable to show. */
public enum Aspect {
  /** Delivery, throughput, delay and hops. */
  DELIVERY,
  /** Control packets and overhead. */
  CONTROL,
  /** Airtime, and the energy that goes into it. */
  AIRTIME,
  /** Airtime and energy. */
  ENERGY,
  /** Lifetime, and the nodes alive. */
  LIFETIME
}
