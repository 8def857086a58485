package io.hopwarden.chart;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** What every chart has: the legend above the data, the vertical axis, and room for the other. */
final class Frame {
  static final double WIDTH = 640;
  static final double KEY_WIDTH = 34;
  static final double TICK = 5;
  static final double LINE = Svg.FONT_SIZE + 6;

  private static final double DATA_HEIGHT = 280;
  private static final double MARGIN = 8;

  /** Draws the sample of a series in the legend, from x on and centred on y. */
  interface Key {
    void draw(int series, double x, double y);
  }

  final Svg svg = new Svg();
  final double left;
  final double right;
  final double top;
  final double bottom;

  private final Scale vertical;
  private final List<String> names;
  private final List<double[]> places = new ArrayList<>();
  private final double width;

  /** The overhangs are how far the horizontal axis's labels reach past its ends. */
  Frame(Scale vertical, List<String> names, double width, double leftOverhang, double overhang) {
    this.vertical = vertical;
    this.names = names.size() > 1 ? names : List.of();

    left = MARGIN + Math.max(LINE + vertical.widestLabel() + 2 * TICK, leftOverhang);
    this.width = Math.max(width, left + KEY_WIDTH + widest(this.names) + LINE);
    right = this.width - MARGIN - overhang;

    int rows = Math.min(1, this.names.size());
    while (!layOut(rows)) {
      rows++;
    }
    double spare = Math.max(0, Svg.width(vertical.axis.label()) - DATA_HEIGHT);
    top = MARGIN + (rows + 0.5) * LINE;
    bottom = top + DATA_HEIGHT + spare;
  }

  /** Places the legend's entries in columns of so many rows, and says whether they fit. */
  private boolean layOut(int rows) {
    places.clear();
    double x = left;
    for (int first = 0; first < names.size(); first += rows) {
      List<String> column = names.subList(first, Math.min(names.size(), first + rows));
      for (int row = 0; row < column.size(); row++) {
        places.add(new double[] {x, MARGIN + (row + 0.5) * LINE});
      }
      x += KEY_WIDTH + widest(column) + Svg.FONT_SIZE;
    }
    return x <= width;
  }

  static double widest(List<String> labels) {
    return labels.stream().mapToDouble(Svg::width).max().orElse(0);
  }

  double y(double value) {
    return bottom - vertical.share(value) * (bottom - top);
  }

  /** The same, but never outside the frame. */
  double within(double value) {
    double y = y(value);
    return Double.isNaN(y) ? bottom : Math.max(top, Math.min(bottom, y));
  }

  /** Draws all that lies behind the data. */
  void open(Chart chart, String label, double labelsHeight, Key key) {
    double height = Math.ceil(bottom + TICK + labelsHeight + (label.isEmpty() ? 0 : LINE) + MARGIN);
    svg.add(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1$s\" height=\"%2$s\""
            + " viewBox=\"0 0 %1$s %2$s\" role=\"img\" font-size=\"%3$s\""
            + " font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\">"
            + "<title>%4$s</title><rect width=\"%1$s\" height=\"%2$s\" fill=\"white\"/>",
        new Object[] {Math.ceil(width), height, Svg.FONT_SIZE, chart.caption()});
    for (BigDecimal tick : vertical.ticks) {
      double y = y(tick.doubleValue());
      svg.line(left, y, right, y, "#e2e2e2");
      svg.line(left - TICK, y, left, y, Ink.BLACK);
      svg.text(Scale.label(tick), left - TICK - 3, y, "end", 0);
    }
    svg.line(left, top, left, bottom, Ink.BLACK);
    svg.line(left, bottom, right, bottom, Ink.BLACK);
    double beside = left - 2 * TICK - vertical.widestLabel() - LINE / 2 - 3;
    svg.text(vertical.axis.label(), beside, (top + bottom) / 2, "middle", 90);
    svg.text(label, (left + right) / 2, height - MARGIN - LINE / 2 + 3, "middle", 0);
    for (int i = 0; i < places.size(); i++) {
      double[] place = places.get(i);
      key.draw(i, place[0], place[1]);
      svg.text(names.get(i), place[0] + KEY_WIDTH, place[1], "start", 0);
    }
  }

  void whisker(double x, Estimate estimate, double cap, String colour) {
    if (estimate.bounded()) {
      double low = within(estimate.low());
      double high = within(estimate.high());
      svg.line(x, low, x, high, colour);
      svg.line(x - cap, low, x + cap, low, colour);
      svg.line(x - cap, high, x + cap, high, colour);
    }
  }

  String close() {
    svg.close("svg");
    return svg.toString();
  }
}
