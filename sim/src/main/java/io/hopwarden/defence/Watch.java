package io.hopwarden.defence;

import io.hopwarden.detect.Detector;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A detection method at one vantage. A detector never takes a verdict back, so a node that returns
 * from isolation is judged by a fresh one, which knows only what it has done since. The first
 * detector keeps its evidence on everybody else.
 */
final class Watch implements TransmissionSink {
  /** Nodes that return this close together share a fresh detector. */
  private static final long TOGETHER = Time.SECOND;

  private final class Judge {
    final Set<String> convicted = new HashSet<>();
    final long sinceNanos;
    final Detector detector = method.start(this::heard);

    Judge(long sinceNanos) {
      this.sinceNanos = sinceNanos;
    }

    private void heard(NodeReport node) {
      if (node.verdict() == Verdict.MALICIOUS
          && convicted.add(node.id())
          && judgeOf(node.id()) == this) {
        accuser.accept(node);
      }
    }
  }

  private final Detector.Method method;
  private final Consumer<NodeReport> accuser;
  private final Predicate<Address> members;
  private final Veil veil = new Veil();
  private final List<Judge> judges = new ArrayList<>();
  private final Map<String, Judge> probation = new HashMap<>();

  /** The members are the network's addresses, which whoever installs a defence knows. */
  Watch(Detector.Method method, Predicate<Address> members, Consumer<NodeReport> accuser) {
    this.method = method;
    this.members = members;
    this.accuser = accuser;
    judges.add(new Judge(Time.NEVER));
  }

  /** The detector that has heard the whole run. */
  Detector detector() {
    return judges.get(0).detector;
  }

  void isolated(Address mac, Address ip) {
    veil.cover(List.of(mac, ip));
  }

  void released(Address mac, Address ip, long nowNanos) {
    veil.uncover(List.of(mac, ip));
    String id = mac.toString();
    if (!judgeOf(id).convicted.contains(id)) {
      return;
    }
    Judge judge = judges.get(judges.size() - 1);
    if (nowNanos - judge.sinceNanos >= TOGETHER || judge.convicted.contains(id)) {
      judge = new Judge(nowNanos);
      judges.add(judge);
    }
    probation.put(id, judge);
    judges.subList(1, judges.size()).retainAll(probation.values());
  }

  private Judge judgeOf(String id) {
    return probation.getOrDefault(id, judges.get(0));
  }

  @Override
  public void accept(Transmission heard) {
    boolean forMember = heard.kind == Transmission.Kind.PACKET && members.test(heard.destination);
    for (Judge judge : judges) {
      if (forMember) {
        judge.detector.member(heard.destination);
      }
      veil.show(heard, judge.detector);
    }
  }

  @Override
  public void advanceTo(long timeNanos) {
    judges.forEach(judge -> judge.detector.advanceTo(timeNanos));
  }

  @Override
  public void interrupt() {
    judges.forEach(judge -> judge.detector.interrupt());
  }
}
