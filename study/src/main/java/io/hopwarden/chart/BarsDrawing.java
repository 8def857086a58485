package io.hopwarden.chart;

import java.util.stream.DoubleStream;

/** Draws {@link Bars}. */
final class BarsDrawing {
  private static final double MIN_BAR = 10;
  private static final double MAX_BAR = 48;

  /** How much of a category's width its bars take. */
  private static final double FILL = 0.8;

  /** About the width of the vertical axis and the margins. */
  private static final double SIDES = 90;

  /** A bar of zero keeps this height, so that it shows whose it is. */
  private static final double STUB = 1.5;

  /** A chart grows to this width before it slants its labels. */
  private static final double MAX_LEVEL_WIDTH = 760;

  private static final int SLANT_DEGREES = 35;

  private final Bars bars;
  private final Frame frame;
  private final Svg svg;
  private final double labelWidth;
  private final boolean slanted;

  BarsDrawing(Bars bars) {
    this.bars = bars;
    DoubleStream values =
        bars.series().stream()
            .flatMap(series -> series.values().stream())
            .flatMapToDouble(Estimate::numbers);
    int groups = bars.categories().size();
    double group = Math.max(Frame.LINE * 1.5, bars.series().size() * MIN_BAR / FILL);
    labelWidth = Frame.widest(bars.categories());
    double level = SIDES + groups * labelWidth;
    double least = Math.max(Frame.WIDTH, SIDES + groups * group);
    slanted = level > Math.max(least, MAX_LEVEL_WIDTH);
    double width = slanted ? least : Math.max(least, level);
    frame =
        new Frame(
            new Scale(bars.y(), DoubleStream.concat(values, DoubleStream.of(0))),
            bars.series().stream().map(Bars.Series::name).toList(),
            width,
            slanted ? labelWidth * Math.cos(Math.toRadians(SLANT_DEGREES)) - group / 2 : 0,
            0);
    svg = frame.svg;
  }

  String draw() {
    double slope = slanted ? labelWidth * Math.sin(Math.toRadians(SLANT_DEGREES)) : 0;
    frame.open(
        bars,
        bars.categoryLabel(),
        Frame.LINE + slope,
        (series, x, y) -> bar(series, x + 6, y - 6, Frame.KEY_WIDTH - 12, 12));
    int count = bars.series().size();
    for (int series = 0; series < count; series++) {
      pattern(series);
    }
    double group = (frame.right - frame.left) / bars.categories().size();
    double width = Math.min(MAX_BAR, group * FILL / count);
    for (int i = 0; i < bars.categories().size(); i++) {
      double middle = frame.left + (i + 0.5) * group;
      double y = frame.bottom + Frame.TICK + Frame.LINE / 2;
      svg.line(middle, frame.bottom, middle, frame.bottom + Frame.TICK, Ink.BLACK);
      svg.text(
          bars.categories().get(i),
          middle,
          y,
          slanted ? "end" : "middle",
          slanted ? SLANT_DEGREES : 0);
      for (int series = 0; series < count; series++) {
        value(series, i, middle + (series - count / 2.0) * width, width);
      }
    }
    return frame.close();
  }

  private void value(int series, int category, double x, double width) {
    Estimate estimate = bars.series().get(series).values().get(category);
    double zero = frame.within(0);
    if (!Double.isFinite(estimate.value())) {
      svg.open("g", "font-size", 10, "fill", "#666");
      svg.text("n/a", x + width / 2 - 1, zero - 4, "start", 90);
      svg.close("g");
      return;
    }
    double y = frame.within(estimate.value());
    bar(
        series,
        x,
        y > zero ? zero : Math.min(y, zero - STUB),
        width,
        Math.max(STUB, Math.abs(y - zero)));
    // A pale edge keeps the whisker visible on a dark bar.
    svg.open("g", "stroke-width", 2.6, "opacity", 0.6);
    frame.whisker(x + width / 2, estimate, Math.min(4, width / 4), "white");
    svg.close("g");
    frame.whisker(x + width / 2, estimate, Math.min(4, width / 4), Ink.BLACK);
  }

  private void bar(int series, double x, double y, double width, double height) {
    svg.add(
        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"url(#%s)\" stroke=\"%s\""
            + " stroke-width=\"0.6\"/>",
        new Object[] {x, y, width, height, fill(series), Ink.BLACK});
  }

  private void pattern(int series) {
    Ink ink = Ink.of(series);
    svg.add(
        "<pattern id=\"%s\" width=\"%2$s\" height=\"%2$s\" patternUnits=\"userSpaceOnUse\">"
            + "<rect width=\"%2$s\" height=\"%2$s\" fill=\"%3$s\"/>"
            + "<path d=\"%4$s\" stroke=\"white\" stroke-linecap=\"round\"/></pattern>",
        new Object[] {fill(series), Ink.TILE, ink.colour(), ink.hatching()});
  }

  private String fill(int series) {
    return bars.name() + "--" + series;
  }
}
