package io.hopwarden.detect;

/**
 * The operator's policy.
 *
 * @param falseAccusationsPerDay how many false accusations are accepted per network and day
 * @param maxDataRate the packets a second that a node may send without getting answers
 */
public record Settings(double falseAccusationsPerDay, double maxDataRate) {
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
}
