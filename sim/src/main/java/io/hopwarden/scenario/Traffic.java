package io.hopwarden.scenario;

import io.hopwarden.protocol.DefencePorts;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * The honest UDP flows: between the given pairs, or from every other node to a sink, or between
 * random pairs.
 *
 * @param flows how many random pairs there are, or 0 if there are pairs or a sink
 * @param minHops how far apart a random pair starts
 * @param ratePps packets a second in each flow
 * @param startSeconds flows begin in the five seconds after it
 * @param sessionSeconds how long a flow runs before it pauses, or 0 for no pauses
 */
public record Traffic(
    List<Pair> pairs,
    OptionalInt sink,
    int flows,
    int minHops,
    double ratePps,
    int payloadBytes,
    double startSeconds,
    double sessionSeconds,
    int port) {

  /** The ends of one flow. */
  public record Pair(int from, int to) {}

  /** A payload starts with a sequence number and a time stamp. */
  static final int HEADER_BYTES = 12;

  /** What fits an MTU of 1500. */
  static final int MAX_PAYLOAD_BYTES = 1472;

  /** AODV's, and the two that the defence uses. */
  private static final List<Integer> TAKEN_PORTS =
      List.of(654, DefencePorts.NOTICES, DefencePorts.ADMISSION);

  static Traffic read(Section traffic, Field field, Bounds bounds) {
    String pattern = traffic.oneOf("flows", "pairs", "sink");
    List<Pair> pairs = pairs(traffic.when(pattern.equals("pairs")), bounds);
    OptionalInt sink = sink(traffic.when(pattern.equals("sink")), field, bounds);
    int flows = pattern.equals("flows") ? traffic.integer("flows", 6, 0, Field.MAX_NODES) : 0;
    var read =
        new Traffic(
            pairs,
            sink,
            flows,
            traffic.integer("min_hops", 1, 1, 255),
            bounds.rate(traffic, 4, sink.isPresent() ? field.nodes() - 1 : flows + pairs.size()),
            traffic.integer("payload_bytes", 64, HEADER_BYTES, MAX_PAYLOAD_BYTES),
            bounds.moment(traffic, "start_s", Math.min(5, bounds.seconds() / 4)),
            traffic.number("session_s", 0, 0, 1e6),
            traffic.integer("port", 9, 1, 65_535));
    if (read.sessionSeconds > 0 && read.sessionSeconds < 1) {
      traffic.refuse("session_s", read.sessionSeconds, "at least 1, or 0 for flows that never end");
    }
    if (TAKEN_PORTS.contains(read.port)) {
      traffic.refuse("port", "is taken by routing or the defence; choose another");
    }
    return read;
  }

  private static List<Pair> pairs(Section traffic, Bounds bounds) {
    var pairs = new ArrayList<Pair>();
    for (Object value : traffic.list("pairs")) {
      if (value instanceof List<?> ends && ends.size() == 2 && !ends.get(0).equals(ends.get(1))) {
        pairs.add(
            new Pair(
                bounds.node(traffic, "pairs", ends.get(0)),
                bounds.node(traffic, "pairs", ends.get(1))));
      } else {
        traffic.refuse("pairs", value, "two different nodes, as in pairs = [[0, 5], [3, 1]]");
      }
    }
    return List.copyOf(pairs);
  }

  private static OptionalInt sink(Section traffic, Field field, Bounds bounds) {
    if (traffic.any("sink").filter(List.of("centre", "center")::contains).isEmpty()) {
      return bounds.node(traffic, "sink");
    }
    if (field.layout() != Field.Layout.GRID) {
      traffic.refuse("sink", "can be \"centre\" only in a grid; give a node's number");
    }
    return OptionalInt.of(field.centre());
  }
}
