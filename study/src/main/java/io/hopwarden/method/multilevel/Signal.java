package io.hopwarden.method.multilevel;

import static io.hopwarden.features.WindowColumn.ALTERED_SHARE;
import static io.hopwarden.features.WindowColumn.DELAY_MS;
import static io.hopwarden.features.WindowColumn.HELLOS_PER_S;
import static io.hopwarden.features.WindowColumn.INCOMING_PER_S;
import static io.hopwarden.features.WindowColumn.ORIGINATED_PER_S;
import static io.hopwarden.features.WindowColumn.PDER;
import static io.hopwarden.features.WindowColumn.READING_SCORE;
import static io.hopwarden.features.WindowColumn.REPLIES_PER_S;
import static io.hopwarden.features.WindowColumn.REQUESTS_PER_S;
import static io.hopwarden.features.WindowColumn.SEQUENCE_JUMP;

import io.hopwarden.detect.Attack;
import io.hopwarden.features.Window;
import io.hopwarden.method.Symptoms;
import java.util.List;

/** The measures that make up a node's behaviour. In each, only a rise is suspicious. */
enum Signal {
  LOSS(0.05),
  DELAY(1.5),
  DATA_RATE(1.1),
  CONTROL_RATE(0.2),
  READING(2),
  /** How many routes it offers its neighbours, times how far they outbid the freshest known. */
  OFFERS(0.7);

  static final List<Signal> ALL = List.of(values());

  /** Added to a count of packets, so that one loss in two is not taken for a rate of a half. */
  static final int PRIOR_PACKETS = 3;

  /** The smallest spread that is assumed, since in a quiet network all nodes are alike. */
  final double resolution;

  Signal(double resolution) {
    this.resolution = resolution;
  }

  /** NaN if it is unknown. Rates and delays span orders of magnitude, so they are logarithms. */
  double of(Window window) {
    return switch (this) {
      case LOSS -> lost(window) / (window.count(INCOMING_PER_S) + PRIOR_PACKETS);
      case DELAY -> Math.log1p(window.value(DELAY_MS));
      case DATA_RATE -> Math.log1p(window.value(ORIGINATED_PER_S));
      case CONTROL_RATE -> Math.log1p(window.value(REQUESTS_PER_S) + window.value(HELLOS_PER_S));
      case READING -> window.value(READING_SCORE);
      case OFFERS ->
          window.value(SEQUENCE_JUMP) > 0
              ? Math.log1p(window.value(SEQUENCE_JUMP) * window.count(REPLIES_PER_S))
              : 0;
    };
  }

  /** Packets that reached it and did not go on unchanged. */
  static double lost(Window window) {
    double share = 1 - window.value(PDER) + window.value(ALTERED_SHARE);
    return Double.isNaN(share) ? 0 : share * window.count(INCOMING_PER_S);
  }

  Attack attack(Window window) {
    return switch (this) {
      case LOSS, DELAY -> Symptoms.ofRelay(window);
      case DATA_RATE, CONTROL_RATE -> Attack.FLOODING;
      case READING -> Attack.INJECTION;
      case OFFERS ->
          Symptoms.ofRelay(window) == Attack.BLACKHOLE ? Attack.BLACKHOLE : Attack.SINKHOLE;
    };
  }
}
