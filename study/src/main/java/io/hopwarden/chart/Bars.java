package io.hopwarden.chart;

import java.util.ArrayList;
import java.util.List;

/**
 * A group of bars for each category, a bar for each series. Bars start at zero.
 *
 * @param categoryLabel what the categories are, or empty where their names say it
 */
public record Bars(
    String name,
    String caption,
    String categoryLabel,
    List<String> categories,
    Axis y,
    List<Series> series)
    implements Chart {
  public Bars {
    name = Document.name(name);
    categories = List.copyOf(categories);
    series = List.copyOf(series);
    for (Series one : series) {
      if (one.values.size() != categories.size()) {
        throw new IllegalArgumentException(one.name + " needs a value for each of " + categories);
      }
    }
  }

  /** A value for each category. One that is not known is marked, so that it is not read as zero. */
  public record Series(String name, List<Estimate> values) {
    public Series {
      values = List.copyOf(values);
    }
  }

  @Override
  public String svg() {
    return new BarsDrawing(this).draw();
  }

  @Override
  public Table data() {
    var rows = new ArrayList<List<Cell>>();
    for (Series one : series) {
      for (int i = 0; i < categories.size(); i++) {
        rows.add(
            List.of(Cell.of(one.name), Cell.of(categories.get(i)), Cell.of(one.values.get(i), 3)));
      }
    }
    String category = categoryLabel.isEmpty() ? "Category" : categoryLabel;
    return new Table(name, caption, List.of("Series", category, y.label()), rows);
  }
}
