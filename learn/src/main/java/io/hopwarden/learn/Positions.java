package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What the columns of a training table without a header looked like. Where only order tells columns
 * apart, one too few or too many puts others in the wrong place, and their cells then look more
 * like a neighbour's.
 *
 * @param label the label's position, from 0
 * @param needed how many columns reach the last feature
 * @param looks for each column, how many of a sample of its cells have each {@link #look}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Positions(int label, int needed, int[][] looks) {
  private static final int SAMPLE = 1_000;
  private static final int MAX_EXPONENT = 12;
  private static final int LOOKS = 3 + 2 * (2 * MAX_EXPONENT + 1);

  /** How many times likelier a typical row must be with its columns shifted, to note or refuse. */
  private static final double DOUBTFUL = 3;

  private static final double SHIFTED = 20;

  /** Fewer rows may all be odd ones. */
  private static final int ENOUGH_ROWS = 5;

  /** Empty if the table has a header. */
  static Optional<Positions> of(Dataset data, int[] rows) {
    if (!data.table.isPositional()) {
      return Optional.empty();
    }
    List<Column> columns = data.table.columns().subList(0, width(data.table));
    int label = columns.stream().map(Column::name).toList().indexOf(data.labelling.column());
    int[][] looks = columns.stream().map(c -> count(c, rows, SAMPLE)).toArray(int[][]::new);
    // A sample would miss rare classes.
    looks[label] = count(columns.get(label), rows, rows.length);
    int needed = columns.indexOf(data.features.get(data.features.size() - 1)) + 1;
    return Optional.of(new Positions(label, needed, looks));
  }

  boolean isSound() {
    return label >= 0
        && label < looks.length
        && Arrays.stream(looks).allMatch(column -> column.length == LOOKS);
  }

  /** Refuses a table whose columns are out of place, and says so if they only may be. */
  List<String> check(Table table) throws InputException {
    List<Column> columns = table.columns();
    int width = width(table);
    // Releases of a known set differ in what follows the label.
    if (columns.size() < needed || (width > looks.length && table.description().name().isEmpty())) {
      throw table.refuse(
          "does not fit the model: it has no header and %d columns, where training had %d with the label in column %d"
              .formatted(width, looks.length, label + 1));
    }
    int[] rows = IntStream.range(0, table.rows()).toArray();
    int[][] seen =
        columns.stream()
            .limit(Math.min(width, looks.length))
            .map(c -> count(c, rows, SAMPLE))
            .toArray(int[][]::new);
    double lacking = width < looks.length || label < needed ? oddsOfShift(seen, 1) : 0;
    double extra = width == looks.length ? oddsOfShift(seen, -1) : 0;
    if (Math.max(lacking, extra) > SHIFTED && rows.length >= ENOUGH_ROWS) {
      throw table.refuse(
          "does not fit the model: it has no header, and its cells look shifted by a column too %s; training had %d with the label in column %d, which may be left empty"
              .formatted(lacking > extra ? "few" : "many", looks.length, label + 1));
    }
    if (width > 0 && width == label && columns.size() == width && couldBeLabels(seen[width - 1])) {
      return List.of(
          table.name()
              + ": has no header, and its last column is read as a feature; if that is the label, a column is missing and the predictions are wrong");
    }
    return Math.max(lacking, extra) > DOUBTFUL
        ? List.of(
            table.name()
                + ": has no header, and some columns look like their neighbours in training; check that they are in the same order")
        : List.of();
  }

  /** The best odds, for a typical row, that the columns from some one on belong a step away. */
  private double oddsOfShift(int[][] seen, int step) {
    double sum = 0;
    double best = 0;
    for (int c = seen.length - 1; c >= Math.max(0, -step); c--) {
      sum +=
          c + step < looks.length ? fit(seen[c], c + step, false) - fit(seen[c], c, c == label) : 0;
      best = Math.max(best, sum);
    }
    return Math.exp(best);
  }

  /**
   * The mean log likelihood of some cells as those of a training column.
   *
   * @param inAnyMix whether every look that training had fits fully, as a test may hold one class
   */
  private double fit(int[] seen, int column, boolean inAnyMix) {
    int[] known = looks[column];
    double total = Arrays.stream(known).sum() + 1;
    double sum = 0;
    for (int look = 0; look < LOOKS; look++) {
      sum += inAnyMix && known[look] > 0 ? 0 : seen[look] * Math.log((known[look] + 0.5) / total);
    }
    return sum / Math.max(1, Arrays.stream(seen).sum());
  }

  private boolean couldBeLabels(int[] seen) {
    return IntStream.range(0, LOOKS).allMatch(look -> seen[look] == 0 || looks[label][look] > 0);
  }

  /** Up to the last column that holds anything. */
  private static int width(Table table) {
    List<Column> columns = table.columns();
    int width = columns.size();
    while (width > 0 && columns.get(width - 1).missing() == table.rows()) {
      width--;
    }
    return width;
  }

  private static int[] count(Column column, int[] rows, int sample) {
    int[] counts = new int[LOOKS];
    for (int i = 0; i < rows.length; i += Math.max(1, rows.length / sample)) {
      float number = column.number(rows[i]);
      if (!Float.isNaN(number) || !column.text(rows[i]).isEmpty()) {
        counts[look(number)]++;
      }
    }
    return counts;
  }

  /** Text, zero, negative, or else a number's power of two and whether it is whole. */
  private static int look(float number) {
    if (!(number > 0)) {
      return Float.isNaN(number) ? 0 : number == 0 ? 1 : 2;
    }
    int exponent = Math.max(-MAX_EXPONENT, Math.min(MAX_EXPONENT, Math.getExponent(number)));
    return 3 + 2 * (exponent + MAX_EXPONENT) + (number % 1 == 0 ? 1 : 0);
  }
}
