package io.hopwarden.monitor;

/** The operator's word on an alert. */
public record Decision(String alertId, Kind kind) {
  /** Whether the alert was right. */
  public enum Kind {
    CONFIRMED,
    DISMISSED
  }
}
