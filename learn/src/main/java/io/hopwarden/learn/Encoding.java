package io.hopwarden.learn;

import io.hopwarden.classifier.Matrix;
import io.hopwarden.table.Column;
import io.hopwarden.table.Spelling;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** An encoder at work on one table. */
final class Encoding {
  /** Rows encoded together, column by column, while their entries stay in the cache. */
  private static final int BLOCK = 1024;

  /** Keeps a wild value in a test row from overflowing. */
  private static final double LIMIT = 1e6;

  private final Scale scale;
  private final int inputs;
  private final List<Source> sources = new ArrayList<>();

  private interface Source {
    /** Adds 1 to the count of each of these rows that has an entry. */
    void count(int[] rows, int from, int to, int[] counts);

    /** Writes those entries, each at its row's cursor. */
    void write(int[] rows, int from, int to, int[] cursor, char[] index, float[] value);
  }

  Encoding(Encoder encoder, Table table) {
    scale = encoder.scale();
    int input = 1;
    for (Feature feature : encoder.features()) {
      Column column = table.column(feature.column()).orElse(null);
      if (column == null) {
        double zero = -scale.of(feature.median()) / feature.unit();
        sources.add(new Choice(new int[table.rows()], new int[] {input}, (float) zero));
      } else if (feature.numeric()) {
        sources.add(new Measure(column, feature, input));
      } else {
        sources.add(choice(column.categories(), feature.categories(), input));
      }
      input += feature.inputs();
    }
    inputs = input;
  }

  private static Choice choice(Column.Categories values, List<String> known, int firstInput) {
    List<String> keys = known.stream().map(Spelling::key).toList();
    int[] inputOfValue =
        values.names().stream()
            .mapToInt(
                name ->
                    known.contains(name)
                        ? known.indexOf(name)
                        : keys.lastIndexOf(Spelling.key(name)))
            .map(position -> position < 0 ? 0 : firstInput + position)
            .toArray();
    return new Choice(values.ofRow(), inputOfValue, 1);
  }

  Matrix encode(int[] rows) {
    int[] start = new int[rows.length + 1];
    Arrays.fill(start, 1);
    blocks(rows)
        .forEach(
            from ->
                sources.forEach(
                    s -> s.count(rows, from, Math.min(rows.length, from + BLOCK), start)));
    int entries = 0;
    for (int r = 0; r <= rows.length; r++) {
      int count = start[r];
      start[r] = entries;
      entries = Math.addExact(entries, count);
    }
    char[] index = new char[start[rows.length]];
    float[] value = new float[index.length];
    int[] cursor = new int[rows.length];
    for (int r = 0; r < rows.length; r++) {
      value[start[r]] = 1;
      cursor[r] = start[r] + 1;
    }
    blocks(rows)
        .forEach(
            from ->
                sources.forEach(
                    s ->
                        s.write(
                            rows,
                            from,
                            Math.min(rows.length, from + BLOCK),
                            cursor,
                            index,
                            value)));
    return new Matrix(inputs, start, index, value);
  }

  private static IntStream blocks(int[] rows) {
    return IntStream.range(0, (rows.length + BLOCK - 1) / BLOCK)
        .parallel()
        .map(block -> block * BLOCK);
  }

  private final class Measure implements Source {
    private final Column column;
    private final Feature feature;
    private final int input;

    Measure(Column column, Feature feature, int input) {
      this.column = column;
      this.feature = feature;
      this.input = input;
    }

    private boolean hasEntry(float number) {
      return Float.isNaN(number) ? feature.marksMissing() : number != feature.median();
    }

    @Override
    public void count(int[] rows, int from, int to, int[] counts) {
      for (int r = from; r < to; r++) {
        counts[r] += hasEntry(column.number(rows[r])) ? 1 : 0;
      }
    }

    @Override
    public void write(int[] rows, int from, int to, int[] cursor, char[] index, float[] value) {
      double centre = scale.of(feature.median());
      for (int r = from; r < to; r++) {
        float number = column.number(rows[r]);
        if (hasEntry(number)) {
          boolean missing = Float.isNaN(number);
          double distance = missing ? 1 : (scale.of(number) - centre) / feature.unit();
          index[cursor[r]] = (char) (missing ? input + 1 : input);
          value[cursor[r]++] =
              (float) (Math.abs(distance) < LIMIT ? distance : Math.copySign(LIMIT, distance));
        }
      }
    }
  }

  /** Sets the input of a row's category; input 0 stands for none. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Choice(int[] valueOfRow, int[] inputOfValue, float level) implements Source {
    @Override
    public void count(int[] rows, int from, int to, int[] counts) {
      for (int r = from; r < to; r++) {
        counts[r] += inputOfValue[valueOfRow[rows[r]]] > 0 ? 1 : 0;
      }
    }

    @Override
    public void write(int[] rows, int from, int to, int[] cursor, char[] index, float[] value) {
      for (int r = from; r < to; r++) {
        int input = inputOfValue[valueOfRow[rows[r]]];
        if (input > 0) {
          index[cursor[r]] = (char) input;
          value[cursor[r]++] = level;
        }
      }
    }
  }
}
