package io.hopwarden.method;

import io.hopwarden.detect.Settings;
import io.hopwarden.features.Windowing;

/** What the user may say to the methods. Each takes the part that applies to it. */
public record MethodSettings(Windowing windowing) {
  public static final MethodSettings DEFAULT = new MethodSettings(Windowing.DEFAULT);

  public Settings evidence() {
    return windowing.settings();
  }
}
