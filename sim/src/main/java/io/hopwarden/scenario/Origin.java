package io.hopwarden.scenario;

/** The text that a scenario was read from. */
public final class Origin {
  private final Section file;

  Origin(Section file) {
    this.file = file;
  }

  String place(String dottedKey) {
    return file.placeOf(dottedKey);
  }

  String toml(long seed) {
    return file.toml().replaceFirst("(?m)^seed = \\d+$", "seed = " + seed);
  }
}
