package io.hopwarden.detect;

import java.util.Optional;

/**
 * The operator's policy.
 *
 * @param falseAccusationsPerDay how many false accusations are accepted per network and day
 * @param maxDataRate the packets a second that a node may send without getting answers
 * @param readings where sensor readings lie; without it nothing is tested for injection
 */
public record Settings(
    double falseAccusationsPerDay, double maxDataRate, Optional<Readings> readings) {
  public static final Settings DEFAULT = new Settings(0.01, 100);

  public Settings {
    if (!(falseAccusationsPerDay > 0 && falseAccusationsPerDay <= 100)) {
      throw new IllegalArgumentException(
          "false accusations per day must be above 0 and at most 100");
    }
    if (!(maxDataRate > 0)) {
      throw new IllegalArgumentException("the data rate limit must be above 0");
    }
  }

  public Settings(double falseAccusationsPerDay, double maxDataRate) {
    this(falseAccusationsPerDay, maxDataRate, Optional.empty());
  }

  public Settings withReadings(Readings layout) {
    return new Settings(falseAccusationsPerDay, maxDataRate, Optional.of(layout));
  }
}
