package io.hopwarden.chart;

import java.util.ArrayList;
import java.util.List;

/** A line chart or a scatter plot, or both at once. */
public record Plot(String name, String caption, Axis x, Axis y, List<Series> series)
    implements Chart {
  public Plot {
    name = Document.name(name);
    series = List.copyOf(series);
  }

  /** How the points of a series are shown. */
  public enum Style {
    /** Markers joined by a line, with whiskers for intervals. */
    LINE,
    /** Markers alone. */
    SCATTER,
    /** A line alone, for a function or a long series. */
    CURVE,
    /** A black dashed line that is cut off at the axes and does not widen them. */
    BOUNDARY
  }

  /** A value that is not known leaves a gap. */
  public record Point(double x, Estimate y) {
    public Point(double x, double y) {
      this(x, Estimate.of(y));
    }
  }

  /** Points in the order in which they are joined. */
  public record Series(String name, Style style, List<Point> points) {
    public Series {
      points = List.copyOf(points);
    }
  }

  @Override
  public String svg() {
    return new PlotDrawing(this).draw();
  }

  @Override
  public Table data() {
    var rows = new ArrayList<List<Cell>>();
    for (Series one : series) {
      for (Point point : one.points) {
        rows.add(List.of(Cell.of(one.name), Cell.of(point.x, 3), Cell.of(point.y, 3)));
      }
    }
    return new Table(name, caption, List.of("Series", x.label(), y.label()), rows);
  }
}
