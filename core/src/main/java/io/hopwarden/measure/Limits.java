package io.hopwarden.measure;

import io.hopwarden.observe.Coverage;
import io.hopwarden.observe.Network;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What the captures of a run cannot show, and why. */
final class Limits {
  /** A figure is given if at most this share of what it rests on was missed. */
  private static final double TOLERANCE = 0.02;

  private final OwnCaptures own;
  private final Map<Flow, Long> unknownByFlow = new HashMap<>();
  private long unknownPackets;
  private long frames;
  private long withoutRate;
  private long packets;
  private long encrypted;

  /** Whether nodes are a simulator's numbers, and its log shows what each of them did. */
  private boolean numbered;

  // Whether that log has shown a packet being made, a packet arriving, and a battery.
  boolean logged;
  boolean arrivals;
  boolean batteries;

  Limits(OwnCaptures own) {
    this.own = own;
  }

  void heard(Transmission heard) {
    frames++;
    numbered |= heard.sender.kind() == Address.Kind.NODE;
    withoutRate += heard.rateKbps == Transmission.UNKNOWN ? 1 : 0;
    packets += heard.kind == Transmission.Kind.PACKET ? 1 : 0;
    encrypted += heard.kind == Transmission.Kind.ENCRYPTED ? 1 : 0;
  }

  /** Counts a packet of which it is not known whether it was delivered. */
  void lostSightOf(Flow flow) {
    unknownPackets++;
    if (unknownByFlow.size() < Meter.MOST_FLOWS || unknownByFlow.containsKey(flow)) {
      unknownByFlow.merge(flow, 1L, Long::sum);
    }
  }

  Set<Flow> unknownFlows(Map<Flow, Delivery> flows) {
    return flows.entrySet().stream()
        .filter(
            flow ->
                unknownByFlow.getOrDefault(flow.getKey(), 0L) > TOLERANCE * flow.getValue().sent())
        .map(Map.Entry::getKey)
        .collect(Collectors.toUnmodifiableSet());
  }

  Map<Aspect, String> unknown(List<Radio> radios, Network network, Figures overall) {
    Delivery data = overall.data();
    Map<Aspect, String> unknown = new EnumMap<>(Aspect.class);
    if (numbered || logged) {
      return unknownOfLog(overall);
    }
    Optional<String> partial = partial(radios, network);
    partial.or(() -> outOfSight(data)).ifPresent(why -> unknown.put(Aspect.DELIVERY, why));
    partial.ifPresent(why -> unknown.put(Aspect.CONTROL, why));
    if (radios.isEmpty() || !own.areExactly(radios.stream().map(Radio::address).toList())) {
      String why = "that takes each node's own radiotap capture, and no other";
      unknown.put(Aspect.ENERGY, why);
      unknown.put(Aspect.LIFETIME, why);
    } else if (withoutRate > TOLERANCE * frames) {
      unknown.put(
          Aspect.ENERGY,
          percent(withoutRate, frames) + " of the frames give no 802.11a, b or g rate");
    }
    return Collections.unmodifiableMap(unknown);
  }

  private Map<Aspect, String> unknownOfLog(Figures overall) {
    Map<Aspect, String> unknown = new EnumMap<>(Aspect.class);
    unknown.put(Aspect.AIRTIME, "a trace gives no bit rates");
    if (!logged && !arrivals) {
      unknown.put(Aspect.DELIVERY, "the trace shows no packet being made or arriving");
    }
    if (packets == 0) {
      unknown.put(Aspect.CONTROL, "the trace shows no transmission");
    } else if (overall.controlPackets() == 0) {
      unknown.put(
          Aspect.CONTROL,
          "the trace shows no routing packet; if lines were filtered out, give the whole trace");
    }
    if (!batteries) {
      unknown.put(Aspect.ENERGY, "the trace gives no battery levels");
      unknown.put(Aspect.LIFETIME, "the trace gives no battery levels");
    }
    return Collections.unmodifiableMap(unknown);
  }

  /** Why what was heard is not all that the network sent. */
  private Optional<String> partial(List<Radio> radios, Network network) {
    if (encrypted > TOLERANCE * packets) {
      return Optional.of(
          percent(encrypted, encrypted + packets) + " of the data frames are encrypted");
    }
    if (packets == 0) {
      return Optional.of("the captures hold no IP packet");
    }
    long heard = 0;
    long missed = 0;
    long unheard = 0;
    for (Radio radio : radios) {
      Coverage coverage = Coverage.of(radio, network);
      if (!own.has(radio.address())) {
        missed += coverage.missedFrames();
        unheard += coverage.frames() == 0 || !coverage.overheard() ? 1 : 0;
      }
      heard += coverage.frames();
    }
    if (unheard > 0) {
      return Optional.of(
          "the captures miss what " + unheard + " of " + radios.size() + " nodes send to others");
    }
    return missed > TOLERANCE * (heard + missed)
        ? Optional.of(
            "the captures miss " + percent(missed, heard + missed) + " of the frames or more")
        : Optional.empty();
  }

  private Optional<String> outOfSight(Delivery data) {
    return unknownPackets <= TOLERANCE * data.sent()
        ? Optional.empty()
        : Optional.of(
            percent(unknownPackets, data.sent())
                + " of the packets came from or went where the captures cannot follow; from "
                + percent(data.delivered(), data.sent())
                + " to "
                + percent(data.delivered() + unknownPackets, data.sent())
                + " were delivered");
  }

  private static String percent(long part, long whole) {
    return String.format(Locale.ROOT, "%.0f%%", 100.0 * part / whole);
  }
}
