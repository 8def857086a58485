package io.hopwarden.scenario;

/** A value as the user gave it. One that an override gives to several tables is shared by them. */
final class Entry {
  /** A Long, Double, Boolean, String, date, {@link Section}, or a list of these. */
  final Object value;

  /** The file and line, or the override. */
  final String place;

  final boolean override;

  /** Whether some record has a use for it. */
  boolean used;

  Entry(Object value, String place, boolean override) {
    this.value = value;
    this.place = place;
    this.override = override;
  }
}
