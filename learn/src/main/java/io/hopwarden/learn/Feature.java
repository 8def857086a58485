package io.hopwarden.learn;

import io.hopwarden.table.Column;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How one column becomes inputs. Text gets an input for each category. A number gets its distance
 * from the median in standard deviations, and an input that marks it missing if it ever was.
 *
 * <p>The median, unlike the mean, leaves a column that is mostly one value mostly zero, which is
 * what makes the algorithms fast; and it is never more than a deviation from the mean.
 */
public record Feature(
    String column, List<String> categories, float median, double deviation, boolean marksMissing) {
  /** Rarer categories are treated like those never seen. */
  private static final int MAX_CATEGORIES = 255;

  private static final int MEDIAN_SAMPLE = 1_000;

  static Feature fit(Column column, int[] rows, Scale scale) {
    return column.isNumeric() ? numeric(column, rows, scale) : text(column, rows);
  }

  private static Feature text(Column column, int[] rows) {
    Column.Categories all = column.categories();
    int[] counts = new int[all.names().size()];
    for (int row : rows) {
      counts[all.ofRow()[row]]++;
    }
    List<String> seen =
        IntStream.range(0, counts.length)
            .filter(code -> counts[code] > 0)
            .boxed()
            .sorted(
                Comparator.<Integer>comparingInt(code -> counts[code])
                    .thenComparing(all.names()::get))
            .map(all.names()::get)
            .toList();
    // The commonest comes last, where a regression takes it as the reference.
    List<String> kept = seen.subList(Math.max(0, seen.size() - MAX_CATEGORIES), seen.size());
    return new Feature(column.name(), kept, 0, 1, false);
  }

  private static Feature numeric(Column column, int[] rows, Scale scale) {
    float median = median(column, rows, 1 + rows.length / MEDIAN_SAMPLE);
    double centre = scale.of(median);
    double sum = 0;
    double squares = 0;
    int present = rows.length;
    for (int row : rows) {
      float number = column.number(row);
      if (Float.isNaN(number)) {
        present--;
      } else if (number != median) {
        double distance = scale.of(number) - centre;
        sum += distance;
        squares += distance * distance;
      }
    }
    double variance = squares / present - (sum / present) * (sum / present);
    boolean marksMissing = present > 0 && present < rows.length;
    return new Feature(
        column.name(), List.of(), median, variance > 0 ? Math.sqrt(variance) : 0, marksMissing);
  }

  private static float median(Column column, int[] rows, int stride) {
    float[] sample = new float[1 + rows.length / stride];
    int count = 0;
    for (int i = 0; i < rows.length; i += stride) {
      sample[count] = column.number(rows[i]);
      count += Float.isNaN(sample[count]) ? 0 : 1;
    }
    if (count == 0) {
      return stride == 1 ? 0 : median(column, rows, 1);
    }
    Arrays.sort(sample, 0, count);
    return sample[count / 2];
  }

  boolean numeric() {
    return categories.isEmpty();
  }

  boolean varies() {
    return (numeric() && deviation > 0) || inputs() > 1;
  }

  /** The deviation, or 1 if there was none. */
  double unit() {
    return deviation > 0 ? deviation : 1;
  }

  int inputs() {
    return numeric() ? (marksMissing ? 2 : 1) : categories.size();
  }
}
