package io.hopwarden.detect;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.observe.Packet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** What one test holds against one radio: its worst verdict, and its first and latest frames. */
final class Charge {
  private static final int KEPT = 8;

  /** An act is forgotten after about this many trials without one, unless it led to a verdict. */
  private static final int FORGIVEN_AFTER = 20;

  private record Shown(Packet packet, String comment) {}

  final Dossier dossier;
  private final Supplier<Attack> attack;
  private final Supplier<String> summary;
  private final List<Shown> first = new ArrayList<>(0);
  private final ArrayDeque<Shown> latest = new ArrayDeque<>(0);
  private Verdict verdict = Verdict.NORMAL;
  private long acts;
  private long trials;

  Charge(Dossier dossier, Supplier<Attack> attack, Supplier<String> summary) {
    this.dossier = dossier;
    this.attack = attack;
    this.summary = summary;
  }

  Verdict verdict() {
    return verdict;
  }

  /** How often it misbehaved since the behaviour began. */
  long acts() {
    return acts;
  }

  /** How often it had the chance since then. */
  long trials() {
    return trials;
  }

  void act(Packet packet, String comment) {
    acts++;
    trials++;
    show(packet, comment);
  }

  /** Keeps a frame that belongs to the latest act. */
  void show(Packet packet, String comment) {
    if (first.size() < KEPT) {
      first.add(new Shown(packet, comment));
      return;
    }
    latest.add(new Shown(packet, comment));
    if (latest.size() > KEPT) {
      latest.remove();
    }
  }

  /** It had the chance and behaved. */
  void pass() {
    if (acts > 0 && ++trials > acts * FORGIVEN_AFTER) {
      forgive();
    }
  }

  void forgive() {
    if (verdict == Verdict.NORMAL && acts > 0) {
      acts = trials = 0;
      first.clear();
      latest.clear();
    }
  }

  void weigh(double wealth) {
    weigh(wealth, Verdict.MALICIOUS);
  }

  void weigh(double wealth, Verdict worst) {
    Verdict reached = dossier.court().verdictAt(wealth);
    raise(reached.compareTo(worst) < 0 ? worst : reached, share(wealth));
  }

  /**
   * Weighs wealth of which only a part speaks of its present conduct. Returns whether the latest
   * act is an offence: one that raises the verdict, or that this part alone makes suspect.
   */
  boolean weighPresent(double wealth, double present) {
    Court court = dossier.court();
    boolean offence =
        court.verdictAt(wealth).compareTo(verdict) < 0
            || court.verdictAt(present) != Verdict.NORMAL;
    weigh(offence ? wealth : present);
    return offence;
  }

  /** How far it has come towards an accusation. */
  private double share(double wealth) {
    return wealth > 1 ? Math.log(wealth) / Math.log(dossier.court().threshold()) : 0;
  }

  void raise(Verdict reached) {
    raise(reached, 0);
  }

  /** Takes back its verdict. The test's statistics may bring it again. */
  void withdraw() {
    verdict = Verdict.NORMAL;
    forgive();
  }

  private void raise(Verdict reached, double share) {
    if (acts > 0 && (share > 0 || reached != Verdict.NORMAL)) {
      dossier.amends().doubted(attack.get(), reached, share);
    }
    if (reached.compareTo(verdict) < 0 && acts > 0) {
      verdict = reached;
      dossier.charge(this);
    }
  }

  Finding finding() {
    List<Shown> shown = new ArrayList<>(first);
    shown.addAll(latest);
    List<Exhibit> frames =
        shown.stream()
            .distinct()
            .map(frame -> frame.packet.exhibit(frame.comment))
            .sorted(Comparator.comparingLong(Exhibit::timeNanos))
            .toList();
    return new Finding(attack.get(), verdict, summary.get(), frames.get(0).timeNanos(), frames);
  }
}
