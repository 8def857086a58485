package io.hopwarden.chart;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** An axis fitted to its data, with ticks at round numbers. */
final class Scale {
  private static final int MAX_STEPS = 7;

  final Axis axis;
  final List<BigDecimal> ticks = new ArrayList<>();
  private final double low;
  private final double high;

  Scale(Axis axis, DoubleStream values) {
    this.axis = axis;
    double[] data = values.filter(Double::isFinite).sorted().toArray();
    boolean freeBelow = Double.isNaN(axis.min());
    boolean freeAbove = Double.isNaN(axis.max());
    double from = !freeBelow ? axis.min() : data.length > 0 ? data[0] : 0;
    double to = !freeAbove ? axis.max() : data.length > 0 ? data[data.length - 1] : from;
    if (!(to - from > 1e-9 * Math.abs(from))) {
      double margin = from == 0 ? 1 : Math.abs(from) / 2;
      to = from + margin;
      from -= freeBelow && from != 0 ? margin : 0;
    }
    boolean whole = to - from >= 2 && allWhole(data);
    BigDecimal step = step(Math.max((to - from) / MAX_STEPS, whole ? 1 : 0));
    double size = step.doubleValue();
    low = freeBelow ? Math.floor(from / size + 1e-9) * size : from;
    high = freeAbove ? Math.ceil(to / size - 1e-9) * size : to;
    for (long i = (long) Math.ceil(low / size - 1e-9); i <= high / size + 1e-9; i++) {
      ticks.add(step.multiply(BigDecimal.valueOf(i)));
    }
  }

  /** From 0 at the start of the axis to 1 at its end; not finite for a value that has no place. */
  double share(double value) {
    return (value - low) / (high - low);
  }

  double widestLabel() {
    return Frame.widest(ticks.stream().map(Scale::label).toList());
  }

  static String label(BigDecimal tick) {
    var symbols = DecimalFormatSymbols.getInstance(Locale.ROOT);
    var format = new DecimalFormat(tick.abs().doubleValue() < 10_000 ? "0" : "#,##0", symbols);
    format.setMinimumFractionDigits(Math.max(0, tick.scale()));
    return format.format(tick).replace('-', '−');
  }

  private static boolean allWhole(double[] data) {
    return DoubleStream.of(data).allMatch(value -> value == Math.rint(value));
  }

  /** The least of 1, 2 and 5 times a power of ten that is as large. */
  private static BigDecimal step(double least) {
    int power = (int) Math.floor(Math.log10(least));
    double mantissa = least / Math.pow(10, power);
    int round = mantissa <= 1 ? 1 : mantissa <= 2 ? 2 : mantissa <= 5 ? 5 : 10;
    return BigDecimal.valueOf(round).scaleByPowerOfTen(power).stripTrailingZeros();
  }
}
