package io.hopwarden.features;

import io.hopwarden.observe.Coverage;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.Duty.Excuse;
import io.hopwarden.observe.Duty.Fate;
import io.hopwarden.observe.Packet;
import io.hopwarden.protocol.Address;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one node has done in the window that is open. */
final class Counts {
  int frames;
  int numbered;
  int retried;
  long payloadBytes;
  long airNanos;
  final Mean signalDbm = new Mean();
  final Mean transmitDbm = new Mean();

  int originated;
  int received;
  final Mean reading = new Mean();

  int handed;
  int sentOn;
  int passedOn;
  int incoming;
  int lost;
  int altered;
  int misrouted;
  int tunnelled;
  int emerged;
  final Mean unexcusedLoss = new Mean();
  final Mean delayNanos = new Mean();

  int routing;
  int routingBroadcasts;
  int requests;
  int relayedRequests;
  int errors;
  int hellos;
  final Mean replyHops = new Mean();
  final Mean unprompted = new Mean();
  final Mean absentTargets = new Mean();
  final Mean jump = new Mean();
  final Mean lead = new Mean();
  final Set<Address> identities = new HashSet<>();

  final Set<Subject> partners = new HashSet<>();
  int newPartners;

  final List<Sent> messages = new ArrayList<>();
  final Map<Act, Packet> examples = new EnumMap<>(Act.class);

  // Known once the window has closed.
  double seconds;
  boolean heard;
  boolean encrypted;
  boolean overheard;
  double missedShare;
  double powerDb = Double.NaN;
  double readingDeviation = Double.NaN;
  double usualDeviation = Double.NaN;

  void settle(Duty duty, boolean otherHop) {
    Fate fate = duty.fate();
    Excuse excuse = duty.excuse();
    handed++;
    sentOn += fate == Fate.LOST ? 0 : 1;
    passedOn += fate == Fate.SENT ? 1 : 0;
    if (duty.delayNanos() >= 0) {
      delayNanos.add((double) duty.delayNanos());
    }
    if (excuse == null && !(fate == Fate.LOST && duty.odds().doubted())) {
      unexcusedLoss.add(fate == Fate.LOST);
    }
    boolean unseen =
        excuse == Excuse.NOT_RECEIVED || excuse == Excuse.NOT_HEARD || excuse == Excuse.OTHER_LINK;
    if (fate == Fate.LOST) {
      examples.putIfAbsent(Act.LOST, duty.handed());
      if (unseen) {
        return;
      }
      lost++;
    } else if (fate == Fate.ALTERED) {
      altered++;
      examples.putIfAbsent(Act.ALTERED, duty.sequel());
    } else if (fate == Fate.TUNNELLED) {
      tunnelled++;
      examples.putIfAbsent(Act.TUNNELLED, duty.handed());
    } else if (otherHop) {
      misrouted++;
      examples.putIfAbsent(Act.MISROUTED, duty.handed());
    }
    incoming++;
  }

  void close(double length, Coverage coverage) {
    seconds = length;
    heard = coverage.frames() > 0;
    encrypted = coverage.encrypted();
    overheard = heard && coverage.overheard();
    missedShare = numbered > 0 || coverage.missed() > 0 ? coverage.missed() : Double.NaN;
  }

  double perSecond(double count) {
    return count / seconds;
  }

  double legiblePerSecond(double count) {
    return encrypted ? Double.NaN : perSecond(count);
  }

  double sentPerSecond(double count) {
    return ifHeard(legiblePerSecond(count));
  }

  double ifHeard(double value) {
    return heard ? value : Double.NaN;
  }

  /** What it sends on is unknown, not nothing, where we would not hear it. */
  double ifOverheard(double value) {
    return overheard ? value : Double.NaN;
  }

  static double share(double part, double whole) {
    return part / whole;
  }
}
