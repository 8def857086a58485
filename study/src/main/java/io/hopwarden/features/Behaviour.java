package io.hopwarden.features;

import io.hopwarden.protocol.Time;

/** The columns of one node's window, whether it has just ended or was stored. */
public interface Behaviour {
  Window.Period period();

  /** NaN if it is unknown. */
  double value(WindowColumn column);

  /** The count behind a column that is a rate. */
  default long count(WindowColumn rate) {
    return Math.round(value(rate) * Time.seconds(period().endNanos() - period().startNanos()));
  }
}
