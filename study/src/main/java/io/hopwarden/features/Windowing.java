package io.hopwarden.features;

import io.hopwarden.detect.Settings;
import io.hopwarden.protocol.Time;

/**
 * How a run is cut into windows.
 *
 * @param settings says where sensor readings lie in a packet
 */
public record Windowing(double seconds, Settings settings) {
  public static final Windowing DEFAULT = new Windowing(5, Settings.DEFAULT);

  private static final double SHORTEST_SECONDS = 0.1;
  private static final double LONGEST_SECONDS = 86_400;

  public Windowing {
    if (!(seconds >= SHORTEST_SECONDS && seconds <= LONGEST_SECONDS)) {
      throw new IllegalArgumentException("the window must be from 0.1 to 86400 seconds");
    }
  }

  public long lengthNanos() {
    return Math.round(seconds * Time.SECOND);
  }
}
