package io.hopwarden.monitor;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Ledger;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.protocol.TypedAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Stands in front of a detector, and turns its verdicts into alerts, recoveries and pardons. It
 * knows only capture time, so the same frames and decisions give the same alerts.
 */
final class Warden implements TransmissionSink {
  private static final long REVIEW_INTERVAL = SECOND;

  private final ArrayDeque<NodeReport> raised = new ArrayDeque<>();
  private final Throttle throttle = new Throttle();
  private final List<Part> parts;
  private final Consumer<Alert> printer;
  private final long recoveryNanos;
  private final Cases cases;
  private final Detector detector;
  private final TransmissionSink[] sinks;
  private final Ledger ledger;
  private long nowNanos = NEVER;
  private long reviewNanos = NEVER;

  /** The printer gets each alert after the parts. */
  Warden(
      Detector.Method method,
      long recoveryNanos,
      Past past,
      List<Part> parts,
      Consumer<Alert> printer) {
    this.parts = parts;
    this.printer = printer;
    this.recoveryNanos = recoveryNanos;
    cases = new Cases(past);
    Detector wrapped = method.start(raised::add);
    ledger = wrapped.ledger();
    ledger.remember(Monitor.MOST_ADDRESSES);
    for (Part part : parts) {
      wrapped = part.wrap(wrapped);
    }
    detector = wrapped;
    sinks =
        Stream.concat(Stream.of(detector), parts.stream().flatMap(part -> part.tap().stream()))
            .toArray(TransmissionSink[]::new);
  }

  @Override
  public void accept(Transmission transmission) {
    for (TransmissionSink sink : sinks) {
      sink.accept(transmission);
    }
    reach(transmission.timeNanos);
  }

  @Override
  public void advanceTo(long timeNanos) {
    for (TransmissionSink sink : sinks) {
      sink.advanceTo(timeNanos);
    }
    reach(timeNanos);
  }

  @Override
  public void interrupt() {
    for (TransmissionSink sink : sinks) {
      sink.interrupt();
    }
    reach(nowNanos);
  }

  private void reach(long timeNanos) {
    nowNanos = Math.max(nowNanos, timeNanos);
    for (NodeReport node = raised.poll(); node != null; node = raised.poll()) {
      weigh(node);
    }
    if (nowNanos >= reviewNanos) {
      reviewNanos = nowNanos + REVIEW_INTERVAL;
      cases.all().forEach(this::review);
      accuseWaiting();
    }
  }

  private void weigh(NodeReport node) {
    Case one = cases.find(node).orElseGet(() -> new Case(node.id()));
    boolean convicted = node.verdict() == Verdict.MALICIOUS;
    if (one.mutes(node, node.firstAlarmNanos().orElse(nowNanos))) {
      return;
    }
    if (node.verdict().compareTo(one.verdict()) < 0 || (convicted && one.released)) {
      throttle.offer(node);
      accuseWaiting();
    } else if (convicted && one.inherited) {
      one.inherited = false;
      one.open().ifPresent(alert -> parts.forEach(part -> part.upheld(alert)));
    }
  }

  private void accuseWaiting() {
    for (var next = throttle.next(nowNanos); next.isPresent(); next = throttle.next(nowNanos)) {
      NodeReport node = next.get();
      announce(cases.of(node), node, node.firstAlarmNanos().orElse(nowNanos));
    }
  }

  private void announce(Case one, NodeReport node, long timeNanos) {
    Alert alert = Alert.of(timeNanos, node, one.verdict());
    one.enter(alert);
    parts.forEach(part -> part.alerted(alert));
    printer.accept(alert);
  }

  private void review(Case one) {
    if (one.mutedUntilNanos != NEVER && nowNanos > one.mutedUntilNanos) {
      one.mutedUntilNanos = NEVER;
      pardon(one);
    }
    if (nowNanos >= one.reviewNanos && !one.isolated && one.open().isPresent()) {
      Alert alert = one.open().get();
      long owed = one.probationNanos(recoveryNanos) - behavedNanos(one, alert);
      one.reviewNanos = nowNanos + owed;
      if (owed <= 0) {
        recover(one, alert);
      }
    }
  }

  /** What a replay shows of the time before an alert makes no amends for it. */
  private long behavedNanos(Case one, Alert alert) {
    return alert.node().attacks().stream()
        .mapToLong(attack -> ledger.behavedNanos(one.id, attack))
        .reduce(Math.max(alert.timeNanos(), nowNanos) - alert.timeNanos(), Math::min);
  }

  /** A suspect's evidence is kept, so that it is convicted when {@code detect} would convict it. */
  private void recover(Case one, Alert alert) {
    if (one.verdict() == Verdict.MALICIOUS) {
      pardon(one);
    } else {
      ledger.reprieve(one.id);
    }
    announce(one, Cases.cleared(alert.node()), nowNanos);
  }

  private void pardon(Case one) {
    ledger.pardon(one.id);
    throttle.withdraw(one.id);
  }

  void decide(Decision decision) {
    parts.forEach(part -> part.decided(decision, nowNanos));
    for (Case one : cases.all()) {
      if (decision.kind() == Decision.Kind.DISMISSED && one.restsOn(decision.alertId())) {
        Alert alert = one.open().orElseThrow();
        one.dismiss(Math.max(nowNanos, alert.timeNanos()));
        pardon(one);
        parts.forEach(part -> part.dismissed(alert));
      }
    }
  }

  void isolate(NodeReport node, boolean isolated) {
    Case one = cases.of(node);
    one.isolated = isolated;
    node.addresses().stream()
        .flatMap(address -> TypedAddress.parseNode(address).stream())
        .filter(Address::isLink)
        .forEach(link -> ledger.isolate(link, isolated));
    if (!isolated) {
      one.released = one.verdict() == Verdict.MALICIOUS;
      pardon(one);
    }
  }

  long nowNanos() {
    return nowNanos;
  }

  List<NodeReport> nodes() {
    return cases.standings(detector.nodes());
  }

  /** An open alert holds trust down where the detector has forgotten why, or never knew. */
  Map<String, Double> trust() {
    var trust = new HashMap<>(ledger.trust());
    for (Case one : cases.all()) {
      if (one.mutedUntilNanos != NEVER) {
        trust.remove(one.id);
      } else if (one.open().isPresent() && (one.released || one.inherited)) {
        long behaved = behavedNanos(one, one.open().get());
        double served = Math.min(1, (double) behaved / one.probationNanos(recoveryNanos));
        trust.merge(one.id, served, Math::min);
      }
    }
    return trust;
  }

  List<Alert> open() {
    return cases.open();
  }

  List<String> notes() {
    var notes = new ArrayList<>(detector.notes());
    if (throttle.withheld() > 0) {
      notes.add(
          "too many nodes misbehave at once, as when addresses are forged: "
              + throttle.withheld()
              + " alerts are withheld, and busy relays go first");
    }
    return notes;
  }
}
