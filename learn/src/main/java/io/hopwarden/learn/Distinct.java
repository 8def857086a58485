package io.hopwarden.learn;

import io.hopwarden.classifier.Examples;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Some rows of a data set, with those that are equal in features and class counted together. */
final class Distinct {
  final Dataset data;
  final int[] rows;
  final int[] y;
  final float[] copies;

  Distinct(Dataset data, int[] all) {
    this.data = data;
    var kept = new IntArrayList();
    var counts = new FloatArrayList();
    // Chains of the kept rows that share their features, counted from 1.
    int[] latest = new int[data.repeats.distinct.length];
    var previous = new IntArrayList();
    for (int row : all) {
      int link = latest[data.repeats.kind[row]];
      while (link > 0 && data.y[kept.getInt(link - 1)] != data.y[row]) {
        link = previous.getInt(link - 1);
      }
      if (link > 0) {
        counts.set(link - 1, counts.getFloat(link - 1) + 1);
      } else {
        kept.add(row);
        counts.add(1);
        previous.add(latest[data.repeats.kind[row]]);
        latest[data.repeats.kind[row]] = kept.size();
      }
    }
    rows = kept.toIntArray();
    copies = counts.toFloatArray();
    y = new int[rows.length];
    Arrays.setAll(y, i -> data.y[rows[i]]);
  }

  Examples encode(Encoder encoder) {
    return new Examples(
        encoder.on(data.table).encode(rows), y, copies, data.labelling.classes().size());
  }

  boolean hasOneClass() {
    return IntStream.of(y).allMatch(label -> label == y[0]);
  }
}
