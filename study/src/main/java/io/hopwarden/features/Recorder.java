package io.hopwarden.features;

import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.protocol.Transmission.UNKNOWN;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.hopwarden.detect.Readings;
import io.hopwarden.measure.Airtime;
import io.hopwarden.observe.Capped;
import io.hopwarden.observe.Claim;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.Host;
import io.hopwarden.observe.NextHops;
import io.hopwarden.observe.Packet;
import io.hopwarden.observe.Radio;
import io.hopwarden.observe.Share;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Transmission;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts the facts about one radio into the window that is open. */
final class Recorder implements Conduct {
  private static final long NEIGHBOUR_MEMORY = 30 * SECOND;
  private static final int MOST_NEIGHBOURS = 256;
  private static final int MOST_IDENTITIES = 256;

  /** The running shares halve their counts when they reach this many messages. */
  private static final int RUNNING_MEMORY = 24;

  final Subject subject;
  private final Windows windows;
  private final NextHops nextHops = new NextHops();
  private final Map<Subject, Long> neighbours = new Capped<>(MOST_NEIGHBOURS);
  private final Share requests = new Share(RUNNING_MEMORY);
  private final Share replies = new Share(RUNNING_MEMORY);
  private final Share broadcasts = new Share(RUNNING_MEMORY);
  private @Nullable Counts open;

  // Its latest frame, which is complete once the next begins or the window ends.
  private boolean retried;
  private boolean refusing;
  private int signalDbm = UNKNOWN;
  private int transmitDbm = UNKNOWN;
  private @Nullable Sent message;

  Recorder(Subject subject, Windows windows) {
    this.subject = subject;
    this.windows = windows;
  }

  private Counts counts() {
    if (open == null) {
      open = new Counts();
      windows.active.add(this);
    }
    return open;
  }

  /** Ends the window. */
  Window close(Window.Period period) {
    Counts counts = counts();
    endFrame(counts);
    open = null;
    neighbours.values().removeIf(time -> time < period.startNanos() - NEIGHBOUR_MEMORY);
    return new Window(subject, period, counts, List.copyOf(neighbours.keySet()));
  }

  @Override
  public void transmitted(Transmission frame, @Nullable Radio receiver) {
    Counts counts = counts();
    endFrame(counts);
    counts.frames++;
    counts.numbered += frame.sequence == UNKNOWN ? 0 : 1;
    counts.payloadBytes += frame.payloadLength;
    counts.airNanos += Airtime.nanos(frame);
    keep(Act.SENT, frame);
    retried = refusing = false;
    heardAgain(frame);
    if (receiver != null && receiver.conduct() instanceof Recorder other) {
      met(other.subject, frame.timeNanos);
      other.met(subject, frame.timeNanos);
    }
  }

  @Override
  public void heardAgain(Transmission copy) {
    // A copy may follow the end of the window that counted its frame.
    if (open == null || open.frames == 0) {
      return;
    }
    signalDbm = Math.max(signalDbm, copy.powerDbm);
    transmitDbm = Math.max(transmitDbm, copy.transmitDbm);
    if (copy.retry && !retried) {
      retried = true;
      open.retried++;
    }
  }

  private void endFrame(Counts counts) {
    if (signalDbm != UNKNOWN) {
      counts.signalDbm.add(signalDbm);
    }
    if (transmitDbm != UNKNOWN) {
      counts.transmitDbm.add(transmitDbm);
    }
    if (message != null) {
      message.signalDbm = signalDbm == UNKNOWN ? Double.NaN : signalDbm;
      message.transmitDbm = transmitDbm == UNKNOWN ? Double.NaN : transmitDbm;
      message.requestShare = running(requests, message.request);
      message.replyShare = running(replies, message.reply);
      message.broadcastShare = running(broadcasts, message.broadcast);
      counts.messages.add(message);
    }
    signalDbm = transmitDbm = UNKNOWN;
    message = null;
  }

  private static double running(Share share, boolean event) {
    share.add(event ? 1 : 0, 1);
    return share.value();
  }

  private void met(Subject other, long timeNanos) {
    Counts counts = counts();
    if (counts.partners.size() < MOST_NEIGHBOURS && counts.partners.add(other)) {
      Long before = neighbours.put(other, timeNanos);
      counts.newPartners += before == null || timeNanos - before > NEIGHBOUR_MEMORY ? 1 : 0;
    }
  }

  @Override
  public void routed(RoutingProtocol.Style style, Transmission frame) {
    boolean broadcast = (frame.receiver.known() ? frame.receiver : frame.destination).isGroup();
    counts().routing++;
    counts().routingBroadcasts += broadcast ? 1 : 0;
    if (windows.keepsMessages && style == RoutingProtocol.Style.ON_DEMAND) {
      message = new Sent(frame.timeNanos, frame.receiver, broadcast);
    }
  }

  /** RPL's DIO is its HELLO, and its DIS is its request. */
  @Override
  public void tended(Control type, Transmission frame) {
    if (type == Control.HELLO) {
      greeted(frame.source, Double.POSITIVE_INFINITY, frame);
    } else if (type == Control.REQUEST) {
      counts().requests++;
      keep(Act.REQUESTED, frame);
    }
  }

  @Override
  public void greeted(Address identity, double mostPerSecond, Transmission hello) {
    counts().hellos++;
    if (counts().identities.size() < MOST_IDENTITIES) {
      counts().identities.add(identity);
    }
    keep(Act.GREETED, hello);
  }

  /** A router greets under an IPv4 and an IPv6 address alike, and is still one. */
  static long mostAlike(Set<Address> identities) {
    return identities.size() == 1
        ? 1
        : Collections.max(
            identities.stream().collect(groupingBy(Address::kind, counting())).values());
  }

  @Override
  public void requested(Host target, Transmission request) {
    counts().requests++;
    counts().absentTargets.add(!target.exists());
    keep(Act.REQUESTED, request);
    if (message != null) {
      message.request = true;
    }
  }

  @Override
  public void relayedRequest() {
    counts().relayedRequests++;
    if (message != null) {
      message.request = true;
    }
  }

  @Override
  public void replied(int hops) {
    counts().replyHops.add(hops);
    if (message != null) {
      message.reply = true;
    }
  }

  @Override
  public void claimed(Claim claim) {
    Counts counts = counts();
    counts.unprompted.add(!claim.passedOn());
    claim.jump().ifPresent(counts.jump::add);
    claim.lead().ifPresent(counts.lead::add);
    counts.examples.putIfAbsent(Act.CLAIMED, claim.reply());
  }

  @Override
  public void refused() {
    counts().errors += refusing ? 0 : 1;
    refusing = true;
  }

  @Override
  public void originated(Transmission packet) {
    counts().originated++;
    keep(Act.ORIGINATED, packet);
    Readings readings = windows.readings;
    if (readings != null && readings.in(packet) && Double.isFinite(readings.of(packet))) {
      counts().reading.add(readings.of(packet));
    }
  }

  @Override
  public void received(Transmission packet) {
    counts().received++;
  }

  @Override
  public void settled(Duty duty) {
    NextHops.Step step = nextHops.step(duty);
    counts().settle(duty, step != null && step.changed());
  }

  @Override
  public void emerged(Duty duty, Radio entrance) {
    counts().emerged++;
    counts().examples.putIfAbsent(Act.EMERGED, duty.sequel());
  }

  @Override
  public boolean incriminating() {
    return subject.kept;
  }

  private void keep(Act act, Transmission frame) {
    if (!counts().examples.containsKey(act)) {
      counts().examples.put(act, new Packet(frame));
    }
  }
}
