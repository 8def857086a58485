package io.hopwarden.scenario;

import io.hopwarden.capture.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Applies {@code KEY=VALUE} to a file before it is read. {@code attacker.KEY} reaches every
 * attacker, and makes one if there is none; {@code attacker.2.KEY} reaches or adds the second.
 */
final class Overrides {
  private static final Set<String> REPEATED = Set.of("attacker", "oddity");

  private Overrides() {}

  static void apply(Section file, String override) throws InputException {
    String place = "--set " + Values.brief(override);
    String[] sides = override.split("=", 2);
    List<String> path = List.of(sides[0].strip().split("\\.", -1));
    if (sides.length < 2 || sides[1].isBlank() || path.contains("")) {
      throw new InputException(place + ": write KEY=VALUE, such as field.nodes=50");
    }
    String key = path.get(path.size() - 1);
    var entry = new Entry(TomlText.value(key, sides[1].strip(), place), place, true);
    for (Section table : tables(file, path.subList(0, path.size() - 1), place)) {
      // Of rival keys the last one counts.
      table.given.remove(key);
      table.given.put(key, entry);
    }
  }

  private static List<Section> tables(Section file, List<String> path, String place)
      throws InputException {
    if (path.isEmpty()) {
      return List.of(file);
    }
    String name = path.get(0);
    boolean repeated = REPEATED.contains(name);
    if (path.size() > (repeated ? 2 : 1)) {
      throw new InputException(
          place + ": write TABLE.KEY=VALUE, or attacker.N.KEY=VALUE for the Nth attacker");
    }
    Entry old = file.given.get(name);
    var tables = new ArrayList<Section>();
    if (old != null) {
      for (Object element : old.value instanceof List<?> list ? list : List.of(old.value)) {
        if (!(element instanceof Section table)) {
          throw new InputException(old.place + ": " + name + " is not a table");
        }
        tables.add(table);
      }
    }
    int number = 1;
    if (path.size() == 2) {
      number = path.get(1).matches("[0-9]{1,6}") ? Integer.parseInt(path.get(1)) : 0;
      if (number < 1 || number > tables.size() + 1) {
        throw new InputException(
            place
                + ": entries are numbered from 1; "
                + name
                + "."
                + (tables.size() + 1)
                + " adds a new one");
      }
    }
    if (number > tables.size()) {
      tables.add(new Section(name, place));
      file.given.put(name, new Entry(repeated ? tables : tables.get(0), place, true));
    }
    return path.size() == 2 ? List.of(tables.get(number - 1)) : tables;
  }
}
