package io.hopwarden.learn;

import io.hopwarden.table.Table;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;

/** Which rows of a table are equal in some columns, judged by a 64-bit hash. */
final class Repeats {
  /** For each row, the position of its kind among the distinct rows. */
  final int[] kind;

  /** The first row of each kind. */
  final int[] distinct;

  private final List<String> columns;
  private final Long2IntOpenHashMap kinds;

  Repeats(Table table, List<String> columns) {
    this.columns = columns;
    long[] hashes = hashes(table);
    kinds = new Long2IntOpenHashMap(table.rows() / 3);
    kind = new int[hashes.length];
    int[] firsts = new int[hashes.length];
    kinds.defaultReturnValue(-1);
    for (int row = 0; row < hashes.length; row++) {
      kind[row] = kinds.putIfAbsent(hashes[row], kinds.size());
      if (kind[row] < 0) {
        kind[row] = kinds.size() - 1;
        firsts[kind[row]] = row;
      }
    }
    distinct = Arrays.copyOf(firsts, kinds.size());
  }

  private long[] hashes(Table table) {
    long[] hashes = new long[table.rows()];
    columns.forEach(name -> table.column(name).ifPresent(column -> column.hashInto(hashes)));
    return hashes;
  }

  int first(int row) {
    return distinct[kind[row]];
  }

  /** How many rows of another table equal a row of this one. */
  int countIn(Table other) {
    int count = 0;
    for (long hash : hashes(other)) {
      count += kinds.containsKey(hash) ? 1 : 0;
    }
    return count;
  }
}
