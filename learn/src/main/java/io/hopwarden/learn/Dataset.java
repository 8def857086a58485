package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table with its label, its classes and its features decided. */
public final class Dataset {
  private static final int FEW_VALUES = 50;

  final Table table;
  final Labelling labelling;
  final List<Column> features = new ArrayList<>();
  final Optional<Column> group;

  /** Each row's class. */
  final int[] y;

  /** The rows that have a label. */
  final int[] rows;

  final Repeats repeats;

  private final Map<String, String> leftOut = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();

  public Dataset(Table table, Roles roles) throws InputException {
    this.table = table;
    List<Column> ignored = named(roles.ignore());
    Column label = roles.label().isPresent() ? named(roles.label().get()) : likelyLabel(ignored);
    group =
        roles.group().isPresent()
            ? Optional.of(named(roles.groupName()))
            : table.column(roles.groupName());
    if (roles.group().isPresent() && group.get().equals(label)) {
      throw table.refuse("column '" + label.name() + "' cannot be both the label and the group");
    }
    labelling = Labelling.of(table, label, roles);
    y = labelling.read(table, label).ofRow();
    rows = labelled(table, y, notes);
    if (roles.label().isEmpty() && !Conventions.isLabel(label.name())) {
      notes.add(table.name() + ": the last column is taken for the label; --label names another");
    }
    chooseFeatures(label, ignored, named(roles.keep()));
    repeats = new Repeats(table, features());
  }

  static Stream<Column> usualLabels(Table table) {
    return Conventions.LABELS.stream().flatMap(name -> table.column(name).stream());
  }

  /** A column with a label's name, or else the last that holds anything. */
  private Column likelyLabel(List<Column> ignored) throws InputException {
    var filled =
        new ArrayList<>(table.columns().stream().filter(c -> c.missing() < table.rows()).toList());
    Collections.reverse(filled);
    return Stream.concat(usualLabels(table), filled.stream())
        .filter(column -> !ignored.contains(column))
        .findFirst()
        .orElseThrow(() -> table.refuse("has no column left to be the label"));
  }

  static int[] labelled(Table table, int[] y, List<String> notes) {
    int[] rows =
        IntStream.range(0, y.length).filter(row -> y[row] != Labelling.UNLABELLED).toArray();
    if (rows.length < y.length) {
      notes.add(
          table.name()
              + ": rows without a label are not counted ("
              + (y.length - rows.length)
              + " in all)");
    }
    return rows;
  }

  private Column named(String name) throws InputException {
    List<Column> all = table.columns();
    if (table.column(name).isEmpty()
        && name.matches("[1-9]\\d{0,4}")
        && Integer.parseInt(name) <= all.size()) {
      return all.get(Integer.parseInt(name) - 1);
    }
    String names =
        IntStream.range(0, all.size())
            .filter(i -> i <= 8 || i >= all.size() - 4)
            .mapToObj(i -> i == 8 && all.size() > 13 ? "..." : all.get(i).name())
            .collect(Collectors.joining(", "));
    return table
        .column(name)
        .orElseThrow(() -> table.refuse("has no column '" + name + "'; it has " + names));
  }

  private List<Column> named(List<String> names) throws InputException {
    var columns = new ArrayList<Column>();
    for (String name : names) {
      columns.add(named(name));
    }
    return columns;
  }

  private void chooseFeatures(Column label, List<Column> ignored, List<Column> kept)
      throws InputException {
    for (Column column : table.columns()) {
      if (column.equals(label)) {
        continue;
      }
      Optional<String> reason =
          Optional.of("as asked")
              .filter(r -> ignored.contains(column))
              .or(() -> group.filter(column::equals).map(g -> "groups the rows"))
              .or(
                  () ->
                      kept.contains(column)
                          ? Optional.empty()
                          : Screening.reasonToLeaveOut(table, column));
      if (reason.isPresent()) {
        leftOut.put(column.name(), reason.get());
      } else if (column.isConstant()) {
        leftOut.put(column.name(), "one value throughout");
      } else {
        features.add(column);
        notes.addAll(Screening.doubts(table, column));
        if (givesAway(column)) {
          notes.add(
              table.name()
                  + ": column '"
                  + column.name()
                  + "' alone tells the classes apart; if it comes from the label, --ignore it");
        }
      }
    }
    if (features.isEmpty()) {
      throw table.refuse(
          leftOut.isEmpty()
              ? "has only one column; cells must be separated by commas, semicolons, tabs or spaces"
              : "has no column to learn from; left out: " + leftOut);
    }
  }

  /** Whether the column has few values, and each occurs only in class 0 or only outside it. */
  private boolean givesAway(Column column) {
    var sides = new HashMap<Object, Boolean>();
    for (int row : rows) {
      Object value = column.isNumeric() ? column.number(row) : column.text(row);
      Boolean side = sides.putIfAbsent(value, y[row] == 0);
      if ((side != null && side != (y[row] == 0))
          || sides.size() > Math.min(FEW_VALUES, rows.length / 10)) {
        return false;
      }
    }
    return sides.containsValue(true) && sides.containsValue(false);
  }

  /** How many rows of another table have the features of a row of this one. */
  public int repeatsIn(Table other) {
    return repeats.countIn(other);
  }

  /** How many rows have the features of an earlier one. */
  public int repeats() {
    return table.rows() - repeats.distinct.length;
  }

  /** A table in two parts. */
  public record Split(Table training, Table test) {}

  /** Holds out one of this many stratified folds, which keep repeats and groups together. */
  public Split split(int folds, long seed) throws InputException {
    var dealt = Folds.filled(this, rows, folds, seed);
    // The first fold gets the largest group or run of repeats, so the last is more typical.
    return new Split(
        table.select(table.name() + ", training part", dealt.outside(folds - 1)),
        table.select(table.name() + ", test part", dealt.inside(folds - 1)));
  }

  public Table table() {
    return table;
  }

  public Labelling labelling() {
    return labelling;
  }

  /** The number of rows of each class. */
  public int[] classSizes() {
    int[] sizes = new int[labelling.classes().size()];
    for (int row : rows) {
      sizes[y[row]]++;
    }
    return sizes;
  }

  public List<String> features() {
    return features.stream().map(Column::name).toList();
  }

  /** The reason for each column that is neither the label nor a feature. */
  public Map<String, String> leftOut() {
    return Collections.unmodifiableMap(leftOut);
  }

  public Optional<String> group() {
    return group.map(Column::name);
  }

  /** What folds are made of, for a message. */
  String units() {
    return group.map(column -> "values of '" + column.name() + "'").orElse("distinct rows");
  }

  public List<String> notes() {
    return List.copyOf(notes);
  }
}
