package io.hopwarden.learn;

import static java.util.Comparator.comparing;

import io.hopwarden.capture.InputException;
import io.hopwarden.table.Column;
import io.hopwarden.table.Spelling;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How labels become classes.
 *
 * @param normal the label of rows that are no attack, if there is one; it is then class 0
 * @param families the class of each label that is one of a family
 */
public record Labelling(
    String column,
    List<String> classes,
    Optional<String> normal,
    boolean binary,
    Map<String, String> families) {
  static final int UNLABELLED = -1;
  static final int MAX_CLASSES = 100;
  private static final List<String> BINARY = List.of("normal", "attack");

  /** Each row's class. The classes are those of training, and then any that are new. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Truth(List<String> classes, int[] ofRow) {}

  static Labelling of(Table table, Column column, Roles roles) throws InputException {
    var labels = new TreeMap<String, String>();
    for (String label : plausible(table, column)) {
      if (!label.isEmpty()) {
        labels.putIfAbsent(Spelling.key(label), Spelling.withoutDot(label));
      }
    }
    Optional<String> normal =
        labels.values().stream().filter(Conventions::isNormal).reduce((a, b) -> b);
    if (roles.normal().isPresent()) {
      normal = Optional.ofNullable(labels.get(Spelling.key(roles.normal().get())));
    }
    if (normal.isEmpty() && (roles.binary() || roles.normal().isPresent())) {
      throw table.refuse(
          "no row of column '%s' is %s; name one of its classes with --normal: %s"
              .formatted(
                  column.name(),
                  roles.normal().map(n -> "'" + n + "'").orElse("normal"),
                  String.join(", ", labels.values())));
    }
    Map<String, String> families = table.description().families();
    var open = new Labelling(column.name(), List.of(), normal, roles.binary(), families);
    List<String> classes =
        labels.values().stream()
            .map(open::classOf)
            .distinct()
            .sorted(comparing((String name) -> !open.isNormal(name)).thenComparing(Spelling::key))
            .toList();
    return new Labelling(
        column.name(), roles.binary() ? BINARY : classes, normal, roles.binary(), families);
  }

  private static List<String> plausible(Table table, Column column) throws InputException {
    List<String> names = column.categories().names();
    if (names.size() > MAX_CLASSES
        || (names.size() > 4 && (isMeasured(column) || 2 * names.size() > table.rows()))) {
      throw table.refuse(
          "column '%s' is no label: it has %d different values in %d rows; train --label names another"
              .formatted(column.name(), names.size(), table.rows()));
    }
    return names;
  }

  private static boolean isMeasured(Column column) {
    return column.isNumeric()
        && column.categories().names().stream().anyMatch(name -> name.matches("-?\\d+\\.\\d+"));
  }

  private boolean isNormal(String label) {
    return normal
        .filter(
            name ->
                Spelling.key(name).equals(Spelling.key(label))
                    || (Conventions.isNormal(name) && Conventions.isNormal(label)))
        .isPresent();
  }

  private String classOf(String label) {
    if (binary) {
      return BINARY.get(isNormal(label) ? 0 : 1);
    }
    if (normal.isPresent() && classes.size() == 2 && Conventions.isAnyAttack(classes.get(1))) {
      return classes.get(isNormal(label) ? 0 : 1);
    }
    return isNormal(label)
        ? normal.orElseThrow()
        : families.getOrDefault(Spelling.key(label), Spelling.withoutDot(label));
  }

  /** The position of the class that has this name, or -1. */
  int indexOf(String name) {
    return classes.stream().map(Spelling::key).toList().indexOf(Spelling.key(name));
  }

  /** Another table's labels, which may go by another of the usual names. */
  Optional<Column> in(Table table) {
    return table
        .column(column)
        .or(
            () ->
                Dataset.usualLabels(table).findFirst().filter(other -> Conventions.isLabel(column)))
        .filter(labels -> labels.missing() < table.rows());
  }

  Truth read(Table table, Column labels) throws InputException {
    var all = new ArrayList<>(classes);
    var keys = new ArrayList<>(classes.stream().map(Spelling::key).toList());
    List<String> names = labels.categories().names();
    if (names.size() > MAX_CLASSES || isMeasured(labels)) {
      plausible(table, labels);
    }
    int[] ofLabel = new int[names.size()];
    for (int i = 0; i < ofLabel.length; i++) {
      String name = classOf(names.get(i));
      if (!names.get(i).isEmpty() && !keys.contains(Spelling.key(name))) {
        keys.add(Spelling.key(name));
        all.add(name);
      }
      ofLabel[i] = names.get(i).isEmpty() ? UNLABELLED : keys.indexOf(Spelling.key(name));
    }
    int[] ofRow = labels.categories().ofRow().clone();
    Arrays.setAll(ofRow, row -> ofLabel[ofRow[row]]);
    return new Truth(all, ofRow);
  }
}
