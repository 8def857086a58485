package io.hopwarden.sim.radio;

import java.util.ArrayList;
import java.util.List;

/** Things sorted into square cells, so that finding those near a point takes constant time. */
public final class Cells<T> {
  /** Cells grow so that a side of the field has at most this many. */
  private static final int MOST_PER_SIDE = 256;

  private final double left;
  private final double top;
  private final double side;
  private final int columns;
  private final int rows;
  private final List<List<T>> cells = new ArrayList<>();

  /** Covers these places. What lies outside them goes into the cells at the edge. */
  public Cells(List<Place> places, double sideMetres) {
    double minX = Double.MAX_VALUE;
    double minY = Double.MAX_VALUE;
    double maxX = -Double.MAX_VALUE;
    double maxY = -Double.MAX_VALUE;
    for (Place place : places) {
      minX = Math.min(minX, place.x);
      minY = Math.min(minY, place.y);
      maxX = Math.max(maxX, place.x);
      maxY = Math.max(maxY, place.y);
    }
    left = minX;
    top = minY;
    side = Math.max(sideMetres, Math.max(maxX - minX, maxY - minY) / MOST_PER_SIDE);
    columns = (int) ((maxX - minX) / side) + 1;
    rows = (int) ((maxY - minY) / side) + 1;
    for (int cell = 0; cell < columns * rows; cell++) {
      cells.add(new ArrayList<>());
    }
  }

  /** The cell that holds this point, to add to or remove from. */
  public List<T> at(double x, double y) {
    return cells.get(row(y) * columns + column(x));
  }

  /** Refills {@code found} with everything within this distance of the point, and some beyond. */
  public List<T> near(double x, double y, double metres, List<T> found) {
    found.clear();
    int first = column(x - metres);
    int last = column(x + metres);
    for (int row = row(y - metres), bottom = row(y + metres); row <= bottom; row++) {
      for (int column = first; column <= last; column++) {
        List<T> cell = cells.get(row * columns + column);
        for (int i = 0; i < cell.size(); i++) {
          found.add(cell.get(i));
        }
      }
    }
    return found;
  }

  private int column(double x) {
    return Math.max(0, Math.min(columns - 1, (int) ((x - left) / side)));
  }

  private int row(double y) {
    return Math.max(0, Math.min(rows - 1, (int) ((y - top) / side)));
  }
}
