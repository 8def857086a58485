package io.hopwarden.reproduce;

import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Takes rows from a table by chance. */
final class Draw {
  private Draw() {}

  /** The first row with each set of values in these columns, shuffled. */
  static int[] distinct(Table table, List<Column> columns, long seed) {
    long[] hashes = new long[table.rows()];
    columns.forEach(column -> column.hashInto(hashes));
    var seen = new LongOpenHashSet();
    int[] rows = IntStream.range(0, hashes.length).filter(row -> seen.add(hashes[row])).toArray();
    return IntArrays.shuffle(rows, new Random(seed));
  }

  /** At most so many rows of each label, shuffled. */
  static int[] ofEach(Column label, int most, long seed) {
    Column.Categories labels = label.categories();
    int[] taken = new int[labels.names().size()];
    int[] rows = IntStream.range(0, labels.ofRow().length).toArray();
    return IntStream.of(IntArrays.shuffle(rows, new Random(seed)))
        .filter(row -> taken[labels.ofRow()[row]]++ < most)
        .toArray();
  }
}
