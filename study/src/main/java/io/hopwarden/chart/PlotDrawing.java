package io.hopwarden.chart;

import io.hopwarden.chart.Plot.Point;
import io.hopwarden.chart.Plot.Series;
import io.hopwarden.chart.Plot.Style;
import java.math.BigDecimal;
import java.util.List;

/** Draws a {@link Plot}. */
final class PlotDrawing {
  /** Series with whiskers stand this far apart, or each would hide the one before. */
  private static final double DODGE = 6;

  /** Keeps markers at the ends of the horizontal axis clear of the vertical one. */
  private static final double INSET = 22;

  private final Plot plot;
  private final Scale horizontal;
  private final Frame frame;
  private final Svg svg;
  private final boolean dodged;

  PlotDrawing(Plot plot) {
    this.plot = plot;
    List<Point> points =
        plot.series().stream()
            .filter(series -> series.style() != Style.BOUNDARY)
            .flatMap(series -> series.points().stream())
            .toList();
    dodged = points.stream().anyMatch(point -> point.y().bounded());
    horizontal = new Scale(plot.x(), points.stream().mapToDouble(Point::x));
    double half = horizontal.widestLabel() / 2;
    frame =
        new Frame(
            new Scale(plot.y(), points.stream().map(Point::y).flatMapToDouble(Estimate::numbers)),
            plot.series().stream().map(Series::name).toList(),
            Frame.WIDTH,
            0,
            Math.max(0, half - INSET));
    svg = frame.svg;
  }

  String draw() {
    frame.open(plot, plot.x().label(), Frame.LINE, this::key);
    for (BigDecimal tick : horizontal.ticks) {
      double x = x(tick.doubleValue());
      svg.line(x, frame.bottom, x, frame.bottom + Frame.TICK, Ink.BLACK);
      svg.text(Scale.label(tick), x, frame.bottom + Frame.TICK + Frame.LINE / 2, "middle", 0);
    }
    String clip = plot.name() + "--clip";
    svg.open("clipPath", "id", clip);
    double width = frame.right - frame.left;
    double height = frame.bottom - frame.top + 2;
    svg.shape("rect", "x", frame.left, "y", frame.top - 1, "width", width, "height", height);
    svg.close("clipPath");
    // The first series is drawn last, so that nothing covers it.
    for (int i = plot.series().size() - 1; i >= 0; i--) {
      svg.open("g", "clip-path", "url(#" + clip + ")");
      stroke(i, path(i));
      svg.close("g");
    }
    for (int i = plot.series().size() - 1; i >= 0; i--) {
      for (Point point : plot.series().get(i).points()) {
        double x = x(point.x()) + dodge(i);
        double y = frame.y(point.y().value());
        if (x >= frame.left && x <= frame.right && y > frame.top - 1 && y < frame.bottom + 1) {
          frame.whisker(x, point.y(), 2, Ink.of(i).colour());
          marker(i, x, y);
        }
      }
    }
    return frame.close();
  }

  private double x(double value) {
    return frame.left + INSET + horizontal.share(value) * (frame.right - frame.left - 2 * INSET);
  }

  private double dodge(int series) {
    int count = plot.series().size();
    return dodged && plot.series().get(series).style() == Style.LINE
        ? (series - (count - 1) / 2.0) * Math.min(DODGE, 1.5 * INSET / count)
        : 0;
  }

  private String path(int series) {
    var path = new StringBuilder();
    boolean joined = false;
    for (Point point : plot.series().get(series).points()) {
      double x = x(point.x()) + dodge(series);
      double y = frame.y(point.y().value());
      boolean known = Double.isFinite(x) && Double.isFinite(y);
      if (known) {
        path.append(joined ? 'L' : 'M').append(Svg.number(x)).append(' ').append(Svg.number(y));
      }
      joined = known;
    }
    return path.toString();
  }

  private void key(int series, double x, double y) {
    double length = Frame.KEY_WIDTH - 6;
    stroke(series, "M" + Svg.number(x) + " " + Svg.number(y) + "h" + Svg.number(length));
    marker(series, x + length / 2, y);
  }

  private void stroke(int series, String path) {
    Style style = plot.series().get(series).style();
    if (style != Style.SCATTER) {
      boolean boundary = style == Style.BOUNDARY;
      Ink ink = Ink.of(series);
      svg.add(
          "<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"1.8\""
              + " stroke-dasharray=\"%s\" stroke-linejoin=\"round\"/>",
          new Object[] {
            path, boundary ? Ink.BLACK : ink.colour(), boundary ? "6 4" : ink.dashes()
          });
    }
  }

  private void marker(int series, double x, double y) {
    Style style = plot.series().get(series).style();
    if (style == Style.LINE || style == Style.SCATTER) {
      Ink ink = Ink.of(series);
      svg.add(
          "<path transform=\"translate(%s %s)\" d=\"%s\" stroke=\"%4$s\" fill=\"%4$s\""
              + " fill-opacity=\"%5$s\" stroke-width=\"1.4\"/>",
          new Object[] {x, y, ink.marker(), ink.colour(), style == Style.LINE ? 1 : 0.3});
    }
  }
}
