package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Made-up traffic: dos shows in "rate", probe in "proto", and the noise columns show nothing. */
final class Tables {
  static final List<String> HEADER =
      List.of("rate", "noise1", "proto", "noise2", "noise3", "label");

  private Tables() {}

  static List<List<Object>> rows(int count, long seed) {
    var random = new Random(seed);
    var rows = new ArrayList<List<Object>>();
    for (int i = 0; i < count; i++) {
      String label = i % 4 == 0 ? "dos" : i % 4 == 1 ? "probe" : "normal";
      double rate = Math.exp(random.nextGaussian() + (label.equals("dos") ? 8 : 2));
      String proto = label.equals("probe") ? "icmp" : random.nextBoolean() ? "tcp" : "udp";
      rows.add(
          new ArrayList<>(
              List.of(
                  rate,
                  random.nextGaussian(),
                  proto,
                  random.nextGaussian(),
                  random.nextDouble(),
                  label)));
    }
    return rows;
  }

  static Table table(int count, long seed) {
    return Table.of("traffic", HEADER, rows(count, seed));
  }

  static Dataset data(List<String> header, List<? extends List<?>> rows) throws InputException {
    return new Dataset(Table.of("traffic", header, rows), Roles.INFERRED);
  }
}
