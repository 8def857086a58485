package io.hopwarden.chart;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/**
 * Results for people to read. Each table and chart has a name of its own, which names its files.
 */
public record Document(String title, List<Block> blocks) {
  public Document {
    blocks = List.copyOf(blocks);
    var names = new HashSet<String>();
    for (Table table : data(blocks)) {
      if (!names.add(table.name())) {
        throw new IllegalArgumentException("two tables or charts are named " + table.name());
      }
    }
  }

  /** Every table, and the figures behind every chart. */
  public List<Table> data() {
    return data(blocks);
  }

  public <T extends Block> List<T> all(Class<T> kind) {
    return blocks.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Any text as a name that is safe for a file, a label and an id. */
  public static String name(String text) {
    return text.toLowerCase(Locale.ROOT)
        .replace("%", " percent ")
        .replaceAll("[^a-z0-9]+", " ")
        .strip()
        .replace(' ', '-');
  }

  private static List<Table> data(List<Block> blocks) {
    var tables = new ArrayList<Table>();
    for (Block block : blocks) {
      if (block instanceof Table table) {
        tables.add(table);
      } else if (block instanceof Block.Data data) {
        tables.add(data.table());
      } else if (block instanceof Chart chart) {
        tables.add(chart.data());
      }
    }
    return tables;
  }
}
