package io.hopwarden.chart;

import java.util.List;

/**
 * How one series looks. The colours are those of Okabe and Ito, which colour-blind readers tell
 * apart; marker, dashes and hatching say the same again for print in grey.
 */
record Ink(String colour, String marker, String dashes, String hatching) {
  static final String BLACK = "#222";

  /** The side of the square that {@link #hatching} fills. */
  static final int TILE = 6;

  private static final String RISING = "M-1 1l2-2M0 6l6-6M5 7l2-2";
  private static final String FALLING = "M-1 5l2 2M0 0l6 6M5-1l2 2";

  private static final List<Ink> INKS =
      List.of(
          new Ink("#0072b2", "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z", "none", ""),
          new Ink("#e69f00", "M-3.6-3.6h7.2v7.2h-7.2z", "8 3", RISING),
          new Ink("#009e73", "M0-5l4.6 8h-9.2z", "2 3", "M0 3h6"),
          new Ink("#cc79a7", "M0-5l4.6 5l-4.6 5l-4.6-5z", "8 3 2 3", "M2.4 3h1.2"),
          new Ink("#56b4e9", "M0 5l4.6-8h-9.2z", "4 3", ""),
          new Ink("#d55e00", "M-4-4l8 8M-4 4l8-8", "12 4", FALLING),
          new Ink("#999999", "M-5 0h10M0-5v10", "8 3 2 3 2 3", RISING + FALLING),
          new Ink("#000000", "M5 0l-8 4.6v-9.2z", "1 4", ""));

  /** Past the eighth, the colours come round again with other markers and hatchings. */
  static Ink of(int series) {
    Ink colour = INKS.get(series % INKS.size());
    Ink rest = INKS.get((series + series / INKS.size() * 2) % INKS.size());
    return new Ink(colour.colour, rest.marker, rest.dashes, rest.hatching);
  }
}
