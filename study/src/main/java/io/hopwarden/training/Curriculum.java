package io.hopwarden.training;

import io.hopwarden.capture.InputException;
import io.hopwarden.scenario.Attacker.Kind;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Draws scenarios that differ in size, movement, radio, load, vantage, oddities and attackers. */
final class Curriculum {
  private static final int SECONDS = 80;

  /** The kinds that every paper studies come up more often. */
  private static final List<Kind> KINDS = kinds();

  private final SplittableRandom random;
  private final List<String> settings = new ArrayList<>();
  private final int nodes;

  private Curriculum(long number) {
    random = new SplittableRandom(number);
    nodes = pick(8, 12, 16, 20, 25, 25, 30, 30, 40, 60);
  }

  private static List<Kind> kinds() {
    var kinds = new ArrayList<>(List.of(Kind.values()));
    kinds.addAll(List.of(Kind.BLACKHOLE, Kind.BLACKHOLE, Kind.GREYHOLE, Kind.GREYHOLE));
    return List.copyOf(kinds);
  }

  /** The same number gives the same scenario. */
  static Scenario scenario(long number) throws InputException {
    var draw = new Curriculum(number);
    draw.set("seed", number);
    draw.set("duration_s", SECONDS);
    draw.network();
    draw.traffic();
    draw.vantage();
    draw.oddity();
    draw.attackers();
    return Scenarios.parse("version = 1", "run-" + number, draw.settings);
  }

  private void network() {
    set("field.nodes", nodes);
    boolean mobile = nodes <= 40 && chance(0.45);
    if (mobile || chance(0.2)) {
      set("field.layout", "random");
      set("field.spacing_m", pick(120, 140, 160));
    } else {
      set("field.spacing_m", pick(150, 170, 190));
      set("field.scatter_m", pick(10, 25));
    }
    set("mobility.max_speed_mps", mobile ? pick(2, 5, 10, 15, 25) : 0);
    set("radio.standard", pick("b", "g"));
    set("radio.nakagami_m", chance(0.25) ? pick(1, 3, 6) : 0);
    set("mac.queue_packets", pick(50, 500));
    set("aodv.hello", chance(0.92));
    set("aodv.dialect", pick("rfc", "ns3"));
  }

  private void traffic() {
    if (chance(0.25)) {
      set("traffic.sink", random.nextInt(nodes));
      set("traffic.rate_pps", pick(0.5, 1.0, 2.0));
    } else {
      set("traffic.flows", pick(2, 4, 6, 8));
      set("traffic.min_hops", 2);
      set("traffic.rate_pps", chance(0.06) ? 40 : pick(2, 4, 6, 10, 15));
    }
    set("traffic.payload_bytes", pick(32, 64, 128, 256, 512, 1024));
    set("traffic.session_s", pick(0, 0, 10, 20, 30));
  }

  private void vantage() {
    if (chance(0.35)) {
      set("capture.sniffers", pick(2, 4, 6, 9));
    } else {
      set("capture.withhold", chance(0.5));
    }
  }

  private void oddity() {
    if (chance(0.4)) {
      String kind = pick("loud", "heavy", "dying");
      int node = random.nextInt(nodes);
      set("oddity.kind", kind);
      set("oddity.node", node);
      if (kind.equals("heavy")) {
        set("oddity.to", (node + nodes / 2) % nodes);
        set("oddity.rate_pps", pick(20, 40, 60));
      }
    }
  }

  private void attackers() {
    int count = Math.min(nodes / 8, pick(0, 1, 1, 2, 2, 3));
    boolean readings = chance(0.15);
    for (int i = 1; i <= count; i++) {
      Kind kind = KINDS.get(random.nextInt(KINDS.size()));
      readings |= kind == Kind.INJECTION;
      String key = "attacker." + i + ".";
      set(key + "kind", kind.word());
      set(key + "start_s", 10 + random.nextInt(SECONDS / 3));
      attacker(key, kind);
    }
    set("readings.enabled", readings);
  }

  private void attacker(String key, Kind kind) {
    switch (kind) {
      case BLACKHOLE -> {
        set(key + "bump", pick(0, 30, 300, 3000, 1_000_000));
        set(key + "quiet", chance(0.3));
        set(key + "power", pick(1, 1, 3, 5));
      }
      case GREYHOLE -> {
        set(key + "share", pick(0.25, 0.4, 0.5, 0.7, 0.9, 1.0));
        set(key + "on_s", pick(0, 0, 0, 8));
      }
      case RREQ_FLOOD -> set(key + "rate_pps", pick(2, 5, 12, 25));
      case HELLO_FLOOD -> set(key + "rate_pps", pick(8, 20, 60));
      case DATA_FLOOD -> set(key + "rate_pps", pick(150, 250, 400));
      case MODIFICATION, MISROUTING -> set(key + "share", pick(0.3, 0.6, 1.0));
      case SPOOFING -> set(key + "invented", pick(1, 3, 8));
      case INJECTION -> set(key + "bias", pick(-10, 4, 10, 50));
      case WORMHOLE, SINKHOLE -> {}
    }
  }

  private void set(String key, Object value) {
    settings.add(key + "=" + value);
  }

  private boolean chance(double share) {
    return random.nextDouble() < share;
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
