package io.hopwarden.features;

import io.hopwarden.protocol.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The rows and columns that are taken from windows: a row for each window, or, where the columns
 * are those of messages, for each AODV transmission in it.
 *
 * @param admits the windows that give rows
 */
public record View(List<? extends Column> columns, Predicate<Behaviour> admits) {
  public static final View WINDOWS = new View(List.of(WindowColumn.values()), window -> true);
  public static final View MESSAGES = new View(List.of(MessageColumn.values()), window -> true);

  /**
   * One row.
   *
   * @param timeNanos when its window ended, or its message was sent
   * @param receiver of a message; unknown for a window
   * @param values in the order of the columns; NaN is unknown
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Row(Window window, long timeNanos, Address receiver, double[] values) {}

  public View {
    columns = List.copyOf(columns);
    if (columns.stream().map(Column::getClass).distinct().count() != 1) {
      throw new IllegalArgumentException("give columns of windows or of messages: " + columns);
    }
  }

  public boolean perMessage() {
    return columns.get(0) instanceof MessageColumn;
  }

  public List<String> headings() {
    return columns.stream().map(Column::heading).toList();
  }

  /** The headings with those that name a row, all of which {@code train} knows to leave out. */
  public List<String> header(boolean labelled) {
    var header = new ArrayList<>(List.of("run", "node", "ip"));
    if (perMessage()) {
      header.add("receiver");
    }
    header.addAll(List.of("window", "time"));
    header.addAll(headings());
    if (labelled) {
      header.add("label");
    }
    return header;
  }

  /** The same rows with other columns. */
  public View with(List<? extends Column> others) {
    return new View(others, admits);
  }

  public List<Row> rows(Window window) {
    if (!admits.test(window)) {
      return List.of();
    }
    if (perMessage()) {
      return window.counts.messages.stream().map(message -> row(window, message)).toList();
    }
    double[] values = new double[columns.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = window.value((WindowColumn) columns.get(i));
    }
    return List.of(new Row(window, window.period().endNanos(), Address.NONE, values));
  }

  private Row row(Window window, Sent message) {
    double[] values = new double[columns.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = ((MessageColumn) columns.get(i)).of(message);
    }
    return new Row(window, message.timeNanos, message.receiver, values);
  }
}
