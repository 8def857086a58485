package io.hopwarden.scenario;

import static io.hopwarden.scenario.Position.MAX_METRES;

import java.util.List;

/**
 * Where the nodes start.
 *
 * @param columns of a grid, which is numbered row by row and reaches from edge to edge
 * @param scatterMetres how far a grid's node may lie from its point, along each axis
 * @param positions one for each node if the layout is explicit
 */
public record Field(
    int nodes,
    Layout layout,
    double widthMetres,
    double heightMetres,
    int columns,
    double scatterMetres,
    List<Position> positions) {

  /** How the nodes are placed. */
  public enum Layout {
    GRID,
    RANDOM,
    EXPLICIT
  }

  /** Addresses come from one /16. */
  static final int MAX_NODES = 60_000;

  static Field read(Section field) {
    List<Position> positions = Position.read(field);
    Layout layout = field.choice("layout", positions.isEmpty() ? Layout.GRID : Layout.EXPLICIT);
    boolean listed = layout == Layout.EXPLICIT;
    int nodes = field.integer("nodes", listed ? Math.max(2, positions.size()) : 30, 2, MAX_NODES);
    if (listed ? positions.size() != nodes : !positions.isEmpty()) {
      field.refuse(
          "positions",
          listed
              ? "has "
                  + positions.size()
                  + " entries for "
                  + nodes
                  + " nodes; give one [x, y] for each"
              : "has no use in this layout; remove it, or set layout = \"explicit\"");
    }
    int columns = field.integer("columns", (int) Math.ceil(Math.sqrt(nodes)), 1, nodes);
    double spacing = field.number("spacing_m", layout == Layout.RANDOM ? 130 : 200, 1, 10_000);
    if (field.overridden("spacing_m")
        && (listed || (field.has("width_m") && field.has("height_m")))) {
      field.refuse(
          "spacing_m",
          "has no effect here; set "
              + (listed ? "field.positions" : "field.width_m and field.height_m"));
    }
    double width =
        switch (layout) {
          case GRID -> spacing * (columns - 1);
          case RANDOM -> Math.rint(spacing * Math.sqrt(nodes));
          case EXPLICIT -> positions.stream().mapToDouble(Position::x).max().orElse(0);
        };
    double height =
        switch (layout) {
          case GRID -> spacing * (rows(nodes, columns) - 1);
          case RANDOM -> width;
          case EXPLICIT -> positions.stream().mapToDouble(Position::y).max().orElse(0);
        };
    return new Field(
        nodes,
        layout,
        field.number("width_m", width, listed ? width : 0, MAX_METRES),
        field.number("height_m", height, listed ? height : 0, MAX_METRES),
        columns,
        field.number("scatter_m", 0, 0, 10_000),
        positions);
  }

  private static int rows(int nodes, int columns) {
    return (nodes + columns - 1) / columns;
  }

  /** About how many pairs of nodes lie within this distance of each other along both axes. */
  double pairsWithin(double metres) {
    return (double) nodes
        * nodes
        / 2
        * Math.min(1, 2 * metres / widthMetres)
        * Math.min(1, 2 * metres / heightMetres);
  }

  /** The node in the middle of a grid. */
  int centre() {
    return (rows(nodes, columns) - 1) / 2 * columns + (columns - 1) / 2;
  }
}
