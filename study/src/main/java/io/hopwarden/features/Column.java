package io.hopwarden.features;

import java.util.Locale;

/** A column of numbers, in which NaN is unknown. */
public sealed interface Column permits WindowColumn, MessageColumn {
  String name();

  int ordinal();

  /** As docs/features.md gives it. */
  String definition();

  /** Its name in a table. */
  default String heading() {
    return name().toLowerCase(Locale.ROOT);
  }
}
