package io.hopwarden.sim;

import io.hopwarden.capture.InputException;
import io.hopwarden.scenario.Capture;
import io.hopwarden.scenario.Field;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.radio.Place;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Where nodes and sniffers stand at the start. */
final class Layout {
  /** How often the nodes that a random field leaves cut off are placed again. */
  private static final int ROUNDS = 200;

  /** Bounds the work on a field that is far too large: nodes times rounds. */
  private static final int MOST_PLACINGS = 1_000_000;

  private Layout() {}

  static List<Place> nodes(Scenario scenario) throws InputException {
    Field field = scenario.field();
    var dice = new Dice(scenario.seed(), Dice.Purpose.LAYOUT, 0);
    boolean random = field.layout() == Field.Layout.RANDOM;
    List<Place> places = new ArrayList<>();
    for (int node = 0; node < field.nodes(); node++) {
      places.add(place(field, node, dice));
    }
    for (int round = 0; ; round++) {
      BitSet joined = new Topology(places, scenario.radio().rangeMetres()).largestComponent();
      int stray = joined.nextClearBit(0);
      boolean last = !random || round >= Math.min(ROUNDS, MOST_PLACINGS / field.nodes());
      if (stray == field.nodes() || (last && scenario.mobility().maxSpeed() > 0)) {
        return places;
      }
      if (last) {
        throw scenario.impossible(
            "field",
            "node "
                + stray
                + " is cut off from the others; bring the nodes closer, or raise radio.range_m");
      }
      for (; stray < field.nodes(); stray = joined.nextClearBit(stray + 1)) {
        places.set(stray, place(field, stray, dice));
      }
    }
  }

  /** Unless they are placed, sniffers take the middles of equal parts of the field. */
  static List<Place> sniffers(Scenario scenario) {
    Capture capture = scenario.capture();
    List<Place> places = new ArrayList<>();
    if (capture.vantage() != Capture.Vantage.SNIFFERS) {
      return places;
    }
    capture.positions().forEach(at -> places.add(new Place(at.x(), at.y())));
    double width = scenario.field().widthMetres();
    double height = scenario.field().heightMetres();
    int count = capture.sniffers() - places.size();
    int rows =
        (int) Math.min(count, Math.max(1, Math.rint(Math.sqrt(count * height / (width + 1)))));
    for (int row = 0; row < rows; row++) {
      int columns = (count + row) / rows;
      for (int column = 0; column < columns; column++) {
        places.add(new Place(width * (column + 0.5) / columns, height * (row + 0.5) / rows));
      }
    }
    return places;
  }

  static Place anywhere(Field field, Dice dice) {
    return new Place(dice.between(0, field.widthMetres()), dice.between(0, field.heightMetres()));
  }

  private static Place place(Field field, int node, Dice dice) {
    return switch (field.layout()) {
      case RANDOM -> anywhere(field, dice);
      case EXPLICIT -> new Place(field.positions().get(node).x(), field.positions().get(node).y());
      case GRID -> {
        int columns = field.columns();
        int row = node / columns;
        int lastRow = (field.nodes() - 1) / columns;
        double scatter = field.scatterMetres();
        yield new Place(
            field.widthMetres() * (node % columns) / Math.max(1, columns - 1)
                + dice.between(-scatter, scatter),
            field.heightMetres() * row / Math.max(1, lastRow) + dice.between(-scatter, scatter));
      }
    };
  }
}
