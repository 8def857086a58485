package io.hopwarden.sim;

import io.hopwarden.sim.radio.Cells;
import io.hopwarden.sim.radio.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Who is in range of whom, with the nodes where they are at one moment. */
final class Topology {
  private final List<Place> places;
  private final Cells<Integer> cells;
  private final double rangeMetres;

  Topology(List<Place> places, double rangeMetres) {
    this.places = places.stream().map(place -> new Place(place.x(), place.y())).toList();
    this.rangeMetres = rangeMetres;
    cells = new Cells<>(places, rangeMetres);
    for (int node = 0; node < places.size(); node++) {
      cells.at(places.get(node).x(), places.get(node).y()).add(node);
    }
  }

  int size() {
    return places.size();
  }

  List<Integer> neighbours(int node) {
    Place place = places.get(node);
    List<Integer> near = cells.near(place.x(), place.y(), rangeMetres, new ArrayList<>());
    near.removeIf(
        other ->
            other == node
                || places.get(other).squareTo(place.x(), place.y()) > rangeMetres * rangeMetres);
    return near;
  }

  /** The hops to each node that can be reached in at most so many, nearest first. */
  Map<Integer, Integer> hopsFrom(int origin, int most) {
    return search(origin, most, new BitSet(), reached -> false);
  }

  BitSet largestComponent() {
    var seen = new BitSet();
    Set<Integer> largest = Set.of();
    for (int node = 0; node < size(); node = seen.nextClearBit(node)) {
      Set<Integer> component = hopsFrom(node, size()).keySet();
      component.forEach(seen::set);
      largest = component.size() > largest.size() ? component : largest;
    }
    var members = new BitSet();
    largest.forEach(members::set);
    return members;
  }

  /** Whether a node's neighbours can reach each other without it, and without the excluded. */
  boolean hasWayAround(int node, BitSet excluded) {
    var closed = (BitSet) excluded.clone();
    closed.set(node);
    List<Integer> around = neighbours(node);
    around.removeIf(closed::get);
    Predicate<Map<Integer, Integer>> joined = reached -> reached.keySet().containsAll(around);
    return around.isEmpty() || joined.test(search(around.get(0), size(), closed, joined));
  }

  private Map<Integer, Integer> search(
      int origin, int most, BitSet closed, Predicate<Map<Integer, Integer>> done) {
    Map<Integer, Integer> hops = new LinkedHashMap<>(Map.of(origin, 0));
    var frontier = new ArrayDeque<>(List.of(origin));
    while (!frontier.isEmpty() && !done.test(hops)) {
      int node = frontier.remove();
      int next = hops.getOrDefault(node, 0) + 1;
      for (int neighbour : next > most ? List.<Integer>of() : neighbours(node)) {
        if (!closed.get(neighbour) && hops.putIfAbsent(neighbour, next) == null) {
          frontier.add(neighbour);
        }
      }
    }
    return hops;
  }
}
