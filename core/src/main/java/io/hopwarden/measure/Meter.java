package io.hopwarden.measure;

import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.Time;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Sums up the events of a run, which may come in any order. */
public final class Meter {
  /** A step that makes the whole run one stretch. */
  public static final long WHOLE_RUN = Long.MAX_VALUE / 4;

  /** The last stretch takes whatever comes after this many. */
  public static final int MOST_STRETCHES = 100_000;

  /** Further flows count in the totals only. */
  public static final int MOST_FLOWS = 100_000;

  private final long startNanos;
  private final long stepNanos;
  private final Power power;
  private final List<Counts> stretches = new ArrayList<>();
  private final Map<Flow, Counts> flows = new HashMap<>();
  private final Counts otherFlows = new Counts();
  private final LongArrayList deathNanos = new LongArrayList();
  private boolean drains;

  /** Figures over time come in stretches of {@code stepNanos}. */
  public Meter(long startNanos, long stepNanos, Power power) {
    if (stepNanos <= 0) {
      throw new IllegalArgumentException("the step must be above 0");
    }
    this.startNanos = startNanos;
    this.stepNanos = Math.min(stepNanos, WHOLE_RUN);
    this.power = power;
  }

  /** A source made a data packet. */
  public void sent(Flow flow, long sentNanos) {
    at(sentNanos).sent++;
    of(flow).sent++;
  }

  /** The source transmitted the packet that it made at that time. Once per packet. */
  public void aired(Flow flow, long sentNanos) {
    at(sentNanos).aired++;
    of(flow).aired++;
  }

  /**
   * The packet reached its destination unaltered. Once per packet.
   *
   * @param airedNanos when its first transmission began
   * @param arrivedNanos when its last one ended
   */
  public void delivered(
      Flow flow, long sentNanos, long airedNanos, long arrivedNanos, int payloadBytes, int hops) {
    at(sentNanos).deliver(payloadBytes, hops, arrivedNanos - sentNanos, arrivedNanos - airedNanos);
    of(flow).deliver(payloadBytes, hops, arrivedNanos - sentNanos, arrivedNanos - airedNanos);
  }

  /** A node transmitted a control packet, other than as a MAC retry. */
  public void control(long timeNanos, Control type) {
    at(timeNanos).count(type);
  }

  /** A node transmitted a frame of any kind. */
  public void transmitted(long timeNanos, long airNanos) {
    at(timeNanos).transmitNanos += airNanos;
  }

  /** A node received a frame intact, whoever it was for. */
  public void received(long timeNanos, long airNanos) {
    at(timeNanos).receiveNanos += airNanos;
  }

  /** A battery lost this much. Energy is then the sum of these, and not reckoned from airtime. */
  void drained(long timeNanos, double joules) {
    drains = true;
    at(timeNanos).drainedJoules += joules;
  }

  /** A node stopped for good. */
  public void died(long timeNanos) {
    deathNanos.add(timeNanos);
  }

  /** The figures so far, of a network that began with this many nodes. */
  public Measurement read(int nodes, long endNanos) {
    long last = index(endNanos - 1);
    var total = new Counts();
    List<Figures> overTime = new ArrayList<>();
    for (int i = 0; i <= last; i++) {
      var counts = new Counts();
      int until = Math.min(stretches.size(), i == last ? MOST_STRETCHES : i + 1);
      stretches.subList(Math.min(i, until), until).forEach(counts::add);
      long from = startNanos + i * stepNanos;
      overTime.add(figures(counts, from, i == last ? endNanos : from + stepNanos, nodes));
      total.add(counts);
    }
    SortedMap<Flow, Delivery> byFlow = new TreeMap<>();
    flows.forEach((flow, counts) -> byFlow.put(flow, counts.delivery()));
    return new Measurement(
        figures(total, startNanos, endNanos, nodes),
        List.copyOf(overTime),
        Collections.unmodifiableSortedMap(byFlow),
        nodes,
        deathNanos.longStream().map(death -> death - startNanos).min());
  }

  private Figures figures(Counts counts, long from, long until, int nodes) {
    int alive = nodes;
    double onSeconds = nodes * Time.seconds(until - from);
    for (int i = 0; i < deathNanos.size(); i++) {
      if (deathNanos.getLong(i) <= until) {
        alive--;
        onSeconds -= Time.seconds(until - Math.max(from, deathNanos.getLong(i)));
      }
    }
    double transmitSeconds = Time.seconds(counts.transmitNanos);
    double receiveSeconds = Time.seconds(counts.receiveNanos);
    return new Figures(
        from,
        until,
        counts.delivery(),
        counts.controlByType(),
        transmitSeconds,
        drains ? counts.drainedJoules : power.joules(transmitSeconds, receiveSeconds, onSeconds),
        power.joules(transmitSeconds, receiveSeconds, 0),
        alive);
  }

  private int index(long timeNanos) {
    return (int) Math.min(MOST_STRETCHES - 1, Math.max(0, timeNanos - startNanos) / stepNanos);
  }

  private Counts at(long timeNanos) {
    int index = index(timeNanos);
    while (stretches.size() <= index) {
      stretches.add(new Counts());
    }
    return stretches.get(index);
  }

  private Counts of(Flow flow) {
    return flows.size() < MOST_FLOWS
        ? flows.computeIfAbsent(flow, unused -> new Counts())
        : flows.getOrDefault(flow, otherFlows);
  }
}
