package io.hopwarden.scenario;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A compromised node. The settings that its kind does not take hold their defaults.
 *
 * @param partner a wormhole's far end, or the node that drops what a cooperating blackhole attracts
 * @param power its transmit power, as a factor of the others'
 * @param bump what a blackhole adds to the sequence number that was asked for
 * @param quiet whether a blackhole sends no HELLO, request or data of its own
 * @param share how much it drops, alters, diverts or falsifies
 * @param sources the only nodes whose packets a greyhole drops, or empty for all
 * @param onSeconds how long a greyhole's spell lasts, or 0 if it never pauses
 * @param offSeconds the pause between spells
 * @param victim where a data flood goes, or empty for a random node
 * @param repair whether the UDP checksum of an altered packet is made right
 * @param invented how many unused addresses a spoofer claims
 * @param victims the nodes whose addresses it claims
 * @param bias what is added to a false reading
 */
public record Attacker(
    Kind kind,
    Choice node,
    Optional<Choice> partner,
    double startSeconds,
    double power,
    int bump,
    boolean quiet,
    double share,
    List<Integer> sources,
    double onSeconds,
    double offSeconds,
    double ratePps,
    OptionalInt victim,
    int payloadBytes,
    boolean repair,
    int invented,
    List<Integer> victims,
    double bias) {

  /** What it does. */
  public enum Kind {
    BLACKHOLE,
    GREYHOLE,
    RREQ_FLOOD,
    HELLO_FLOOD,
    DATA_FLOOD,
    MODIFICATION,
    MISROUTING,
    WORMHOLE,
    SPOOFING,
    SINKHOLE,
    INJECTION;

    /** Its name in a scenario file. */
    public String word() {
      return Values.word(this);
    }
  }

  static List<Attacker> read(List<Section> entries, Bounds bounds, boolean readings) {
    var attackers = new ArrayList<Attacker>();
    Set<Choice> taken = new HashSet<>();
    int parts = 0;
    for (Section entry : entries) {
      Attacker first = read(entry, choice(entry, "node", bounds), bounds, true);
      int count = entry.integer("count", 1, 0, bounds.nodes() - 1);
      if (!entry.flag("enabled", true) || count == 0) {
        // Its start and nodes need not fit a run that it takes no part in.
        entry.fault = null;
        continue;
      }
      if (first.kind == Kind.INJECTION && !readings) {
        entry.refuse("kind", "needs readings to falsify; set readings.enabled = true");
      }
      claim(entry, "node", first.node, taken);
      first.partner.ifPresent(partner -> claim(entry, "partner", partner, taken));
      parts += first.partner.isPresent() ? 2 * count : count;
      if (parts >= bounds.nodes()) {
        entry.refuse("count", "leaves no honest node; lower it, or raise field.nodes");
        break;
      }
      attackers.add(first);
      Attacker other = read(entry, byRule(first.node), bounds, false);
      for (int i = 1; i < count; i++) {
        attackers.add(other);
      }
    }
    return List.copyOf(attackers);
  }

  private static Attacker read(Section entry, Choice node, Bounds bounds, boolean first) {
    Kind kind = entry.kind(Kind.BLACKHOLE);
    Section blackhole = entry.when(kind == Kind.BLACKHOLE);
    Section greyhole = entry.when(kind == Kind.GREYHOLE);
    Section dataFlood = entry.when(kind == Kind.DATA_FLOOD);
    Section spoofing = entry.when(kind == Kind.SPOOFING);
    boolean paired =
        blackhole.flag("cooperating", blackhole.has("partner")) || kind == Kind.WORMHOLE;
    Choice partner = choice(entry.when(paired), "partner", bounds);
    double on = greyhole.number("on_s", 0, 0, 1e6);
    List<Integer> sources = bounds.nodes(greyhole, "sources");
    var read =
        new Attacker(
            kind,
            node,
            paired ? Optional.of(first ? partner : byRule(partner)) : Optional.empty(),
            bounds.moment(entry, "start_s", Math.min(20, bounds.seconds() / 2)),
            entry.number("power", 1, 0.01, 1000),
            blackhole.integer("bump", 1000, 0, 1_000_000_000),
            blackhole.flag("quiet", false),
            switch (kind) {
              case GREYHOLE -> entry.number("share", sources.isEmpty() && on == 0 ? 0.5 : 1, 0, 1);
              case MODIFICATION, MISROUTING, INJECTION -> entry.number("share", 1, 0, 1);
              case SINKHOLE -> entry.number("share", 0.5, 0, 1);
              case WORMHOLE -> entry.number("share", 0, 0, 1);
              default -> 1;
            },
            sources,
            on,
            greyhole.number("off_s", on, 0, 1e6),
            switch (kind) {
              case RREQ_FLOOD -> bounds.rate(entry, 20, bounds.nodes());
              case HELLO_FLOOD -> bounds.rate(entry, 50, 1);
              case DATA_FLOOD -> bounds.rate(entry, 300, 1);
              default -> 0;
            },
            bounds.node(dataFlood, "victim"),
            dataFlood.integer(
                "payload_bytes", 256, Traffic.HEADER_BYTES, Traffic.MAX_PAYLOAD_BYTES),
            entry.when(kind == Kind.MODIFICATION).flag("repair", true),
            spoofing.integer("invented", 4, 0, 1000),
            bounds.nodes(spoofing, "victims"),
            entry.when(kind == Kind.INJECTION).number("bias", 10, -1e9, 1e9));
    if (on == 0 && read.offSeconds > 0) {
      entry.refuse("off_s", "needs on_s, the length of a spell");
    }
    if (node instanceof Choice.Numbered own && read.victim.equals(OptionalInt.of(own.node()))) {
      entry.refuse("victim", "is the attacker itself; choose another node");
    }
    return read;
  }

  private static Choice choice(Section entry, String key, Bounds bounds) {
    return entry.has(key) && entry.any(key).orElseThrow() instanceof Number
        ? new Choice.Numbered(bounds.requiredNode(entry, key))
        : entry.choice(key, Choice.Rule.RELAY);
  }

  /** A number names the first of several attackers only. */
  private static Choice byRule(Choice first) {
    return first instanceof Choice.Rule ? first : Choice.Rule.RELAY;
  }

  private static void claim(Section entry, String key, Choice choice, Set<Choice> taken) {
    if (choice instanceof Choice.Numbered && !taken.add(choice)) {
      entry.refuse(key, "names a node that already attacks; choose another");
    }
  }
}
