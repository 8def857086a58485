package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Examples;
import io.hopwarden.table.Column;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Deals rows into folds of like make-up. Rows of one group stay together, and so do rows with the
 * same features. Where such repeats tie most groups into one, only the groups are kept whole.
 */
final class Folds {
  private final Dataset data;
  private final int[] rows;
  private final int[] foldOfRow;
  private final boolean repeatsStraddle;

  /** With fewer units than folds, some folds stay empty. */
  Folds(Dataset data, int[] rows, int count, long seed) {
    this.data = data;
    this.rows = rows;
    int[] unit = units(true);
    if (data.group.isPresent()) {
      int[] byGroup = units(false);
      repeatsStraddle = largest(unit) > Math.max(largest(byGroup), rows.length / count);
      unit = repeatsStraddle ? byGroup : unit;
    } else {
      repeatsStraddle = false;
    }
    foldOfRow = new int[data.y.length];
    deal(unit, count, seed);
  }

  /** Folds that must each hold something. */
  static Folds filled(Dataset data, int[] rows, int count, long seed) throws InputException {
    var folds = new Folds(data, rows, count, seed);
    long filled = IntStream.of(rows).map(folds::of).distinct().count();
    if (filled < count) {
      throw data.table.refuse(
          "%d folds need as many %s, and there are %d; use fewer --folds, or --test"
              .formatted(count, data.units(), filled));
    }
    return folds;
  }

  int of(int row) {
    return foldOfRow[row];
  }

  int[] inside(int fold) {
    return IntStream.of(rows).filter(row -> foldOfRow[row] == fold).toArray();
  }

  int[] outside(int fold) {
    return IntStream.of(rows).filter(row -> foldOfRow[row] != fold).toArray();
  }

  boolean repeatsStraddle() {
    return repeatsStraddle;
  }

  /** For each row, a row that stands for all those that it must stay with. */
  private int[] units(boolean joinRepeats) {
    int[] parent = IntStream.range(0, data.y.length).toArray();
    Column.Categories groups = data.group.map(Column::categories).orElse(null);
    int[] member = new int[groups == null ? 0 : groups.names().size()];
    Arrays.fill(member, -1);
    for (int row : rows) {
      boolean grouped = groups != null && !groups.names().get(groups.ofRow()[row]).isEmpty();
      if (groups != null && grouped) {
        int group = groups.ofRow()[row];
        member[group] = member[group] < 0 ? row : member[group];
        parent[root(parent, row)] = root(parent, member[group]);
      }
      if (joinRepeats || !grouped) {
        parent[root(parent, row)] = root(parent, data.repeats.first(row));
      }
    }
    return IntStream.range(0, parent.length).map(row -> root(parent, row)).toArray();
  }

  private static int root(int[] parent, int row) {
    int at = row;
    while (parent[at] != at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  private int[] sizes(int[] unit) {
    int[] sizes = new int[unit.length];
    for (int row : rows) {
      sizes[unit[row]]++;
    }
    return sizes;
  }

  private int largest(int[] unit) {
    return IntStream.of(sizes(unit)).max().orElse(0);
  }

  /** Largest unit first, each to the fold that has least of its classes. */
  private void deal(int[] unit, int count, long seed) {
    int[] head = new int[unit.length];
    int[] next = new int[unit.length];
    Arrays.fill(head, -1);
    double[] totals = new double[data.labelling.classes().size()];
    for (int row : rows) {
      next[row] = head[unit[row]];
      head[unit[row]] = row;
      totals[data.y[row]]++;
    }
    int[] sizes = sizes(unit);
    int[] units = IntStream.range(0, unit.length).filter(u -> sizes[u] > 0).toArray();
    int[] order = Examples.shuffled(units.length, new SplittableRandom(seed));
    long[] turns = new long[units.length];
    Arrays.setAll(turns, i -> ((long) -sizes[units[order[i]]] << Integer.SIZE) | i);
    Arrays.sort(turns);
    double[][] crowding = new double[count][totals.length];
    int[] filled = new int[count];
    double[] cost = new double[count];
    for (long turn : turns) {
      int start = head[units[order[(int) turn]]];
      int best = 0;
      for (int fold = 0; fold < count; fold++) {
        cost[fold] = 0;
        for (int row = start; row >= 0; row = next[row]) {
          cost[fold] += crowding[fold][data.y[row]];
        }
        if (cost[fold] < cost[best] || (cost[fold] == cost[best] && filled[fold] < filled[best])) {
          best = fold;
        }
      }
      for (int row = start; row >= 0; row = next[row]) {
        foldOfRow[row] = best;
        crowding[best][data.y[row]] += 1 / (totals[data.y[row]] * totals[data.y[row]]);
        filled[best]++;
      }
    }
  }
}
