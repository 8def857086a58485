package io.hopwarden.scenario;

import java.util.ArrayList;
import java.util.List;

/** A point of the field, in metres from its corner. */
public record Position(double x, double y) {
  static final double MAX_METRES = 1e6;

  static List<Position> read(Section section) {
    var positions = new ArrayList<Position>();
    for (Object value : section.list("positions")) {
      if (value instanceof List<?> pair
          && pair.size() == 2
          && pair.get(0) instanceof Number x
          && pair.get(1) instanceof Number y
          && Math.min(x.doubleValue(), y.doubleValue()) >= 0
          && Math.max(x.doubleValue(), y.doubleValue()) <= MAX_METRES) {
        positions.add(new Position(x.doubleValue(), y.doubleValue()));
      } else {
        section.refuse("positions", value, "[x, y] in metres, each from 0 to 1000000");
      }
    }
    return List.copyOf(positions);
  }
}
