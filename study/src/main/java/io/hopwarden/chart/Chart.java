package io.hopwarden.chart;

/** A picture of figures. Its caption is left to the page, as a thesis has it. */
public sealed interface Chart extends Block permits Plot, Bars {
  /** What its files are called, without an extension. */
  String name();

  String caption();

  /** One {@code svg} element, which is also a whole SVG file. */
  String svg();

  /** The figures that it shows, a row per point or bar. */
  Table data();
}
