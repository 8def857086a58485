package io.hopwarden.method;

import io.hopwarden.detect.Settings;
import io.hopwarden.features.Windowing;
import io.hopwarden.method.multilevel.MultilevelSettings;

/** What the user may say to the methods. Each takes the part that applies to it. */
public record MethodSettings(Windowing windowing, MultilevelSettings multilevel) {
  public static final MethodSettings DEFAULT = new MethodSettings(Windowing.DEFAULT);

  public MethodSettings(Windowing windowing) {
    this(windowing, MultilevelSettings.DEFAULT);
  }

  public MethodSettings with(Windowing other) {
    return new MethodSettings(other, multilevel);
  }

  public Settings evidence() {
    return windowing.settings();
  }
}
