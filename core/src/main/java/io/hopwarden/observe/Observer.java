package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.observe.Radio.Proof;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Kind;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.protocol.aodv.Aodv;
import io.hopwarden.protocol.babel.Babel;
import io.hopwarden.protocol.hwmp.Hwmp;
import io.hopwarden.protocol.olsr.Olsr;
import io.hopwarden.protocol.rpl.Rpl;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes the transmissions of one run, and tells each radio's {@link Conduct} what it did. */
public final class Observer implements TransmissionSink {
  private static final int TCP = 6;

  private static final long SWEEP_INTERVAL = 250 * MILLISECOND;

  private final RoutingProtocol[] protocols;
  private final Network network;
  private final Settlement settlement;
  private final @Nullable Traffic traffic;
  private long sweptNanos = NEVER;

  /** The duty that the routing message being read has opened. */
  private @Nullable Duty passedUp;

  /** The watcher is asked once for each new radio. */
  public Observer(Function<Radio, Conduct> watcher) {
    this(watcher, true);
  }

  private Observer(Function<Radio, Conduct> watcher, boolean followsDuties) {
    network = new Network(watcher);
    protocols =
        new RoutingProtocol[] {
          new Aodv(), new Olsr(), new Babel(), new Rpl(new Audibility(network)), new Hwmp()
        };
    settlement = new Settlement(network);
    traffic = followsDuties ? new Traffic(network) : null;
  }

  /** One that merges, identifies and reads routing messages, and looks no further at data. */
  public static Observer withoutDuties(Function<Radio, Conduct> watcher) {
    return new Observer(watcher, false);
  }

  /** The type of a routing packet; null for any other frame. */
  public @Nullable Control controlType(Transmission heard) {
    RoutingProtocol protocol = protocolOf(heard);
    return protocol == null ? heard.control : protocol.type(heard, payload(heard));
  }

  /** The name of the protocol of a routing packet. */
  public String routingName(Transmission heard) {
    RoutingProtocol protocol = protocolOf(heard);
    return protocol == null ? "routing" : protocol.name();
  }

  public Network network() {
    return network;
  }

  @Override
  public void accept(Transmission heard) {
    network.now = Math.max(network.now, heard.timeNanos);
    network.simulated |= heard.simulation != null;
    if (heard.kind == Kind.ACK) {
      acknowledged(heard);
    } else if (heard.kind == Kind.RECEPTION || heard.kind == Kind.DISCARD) {
      if (traffic != null) {
        traffic.logged(heard);
      }
    } else if (heard.sender.known() ? !heard.sender.isGroup() : heard.source.isRoutable()) {
      if (heard.lowPower()) {
        network.motes.identify(heard, network);
      }
      sent(network.mention(heard.sender.known() ? heard.sender : heard.source), heard);
    } else if (heard.kind == Kind.PACKET && !heard.sender.known()) {
      network.anonymous++;
    }
    advanceTo(heard.timeNanos);
  }

  @Override
  public void advanceTo(long timeNanos) {
    network.now = Math.max(network.now, timeNanos);
    if (network.now - sweptNanos >= SWEEP_INTERVAL && traffic != null) {
      network.unrest.add(0, Time.seconds(SWEEP_INTERVAL));
      sweptNanos = network.now;
      traffic.sweep(settlement);
    }
  }

  @Override
  public void interrupt() {
    network.vantages.interrupt();
    for (Radio radio : network.radios()) {
      settlement.abandon(radio);
      radio.hearing.deafUntilNanos = network.now;
    }
  }

  private void acknowledged(Transmission ack) {
    Radio sender = ack.receiver.known() ? network.find(ack.receiver) : network.motes.awaiting(ack);
    if (sender != null && sender.unicasts.acknowledged(ack)) {
      network.acknowledgements++;
    } else {
      network.strayAcks.add(network.now - 1, network.now + Unicasts.ACK_DELAY);
    }
  }

  private void sent(Radio sender, Transmission heard) {
    boolean unicast = heard.receiver.known() && !heard.receiver.isGroup();
    if (heard.kind == Kind.REQUEST_TO_SEND) {
      return;
    }
    Duplicates.Event event = sender.duplicates.register(heard);
    boolean numbered = heard.sequence != UNKNOWN;
    boolean needsReceiver = unicast && heard.kind != Kind.OTHER && (event.fresh || !numbered);
    Radio receiver = needsReceiver ? network.mention(heard.receiver) : null;
    if (!numbered) {
      network.vantages.heard(heard.vantage, sender, receiver, event.echo);
      network.vantages.shared(event.vantages);
      if (event.fresh
          && receiver != null
          && network.vantages.leftToStrangers(heard.vantage, receiver)) {
        receiver.hearing.gaps.add(heard.timeNanos - 1, network.now + 1);
      }
    }
    if (event.fresh) {
      network.confirm(sender);
      boolean failed = sender.unicasts.began(unicast, network.now);
      if (receiver != null) {
        network.confirm(receiver);
        spokeTo(sender, receiver);
        sender.conduct.adjoins(receiver);
        receiver.hearing.countsPerReceiver |= heard.sequenceCounter != 0;
      }
      sender.hearing.heard(heard, network.now);
      sender.channel = heard.channel == UNKNOWN ? sender.channel : heard.channel;
      sender.conduct.transmitted(heard, receiver);
      event.duty = interpret(sender, receiver, heard);
      if (heard.lowPower()) {
        event.duty = sender.pieces.complete(heard, event.duty, failed);
      }
      settlement.settleDue(sender);
    } else {
      sender.conduct.heardAgain(heard);
      if (event.duty != null) {
        event.duty.retried |= heard.retry || (heard.lowPower() && event.echo);
      }
    }
    sender.unicasts.heard(unicast, event.duty, heard.timeNanos, heard.sequence);
    if (unicast && numbered && heard.lowPower()) {
      network.motes.sentUnicast(sender, heard.sequence);
    }
  }

  private void spokeTo(Radio sender, @Nullable Radio other) {
    if (other == null || !other.hearing.good(network.now)) {
      sender.strangerNanos = network.now;
    }
  }

  private @Nullable Duty interpret(Radio sender, @Nullable Radio receiver, Transmission heard) {
    sender.encrypted += heard.kind == Kind.ENCRYPTED ? 1 : 0;
    sender.foreign |= heard.foreign;
    if (heard.kind == Kind.PACKET) {
      if (receiver != null) {
        sender.lookups.reached(receiver, network.now);
      }
      RoutingProtocol protocol = protocolOf(heard);
      if (protocol != null) {
        passedUp = null;
        readRouting(protocol, sender, receiver, heard);
        if (!protocol.travels(heard)) {
          return passedUp;
        }
      } else if (heard.heading == Transmission.Heading.UP) {
        for (RoutingProtocol listener : protocols) {
          listener.overhear(heard);
        }
      }
      return traffic == null ? null : traffic.packet(sender, receiver, heard);
    }
    boolean query = heard.kind == Kind.ADDRESS_QUERY;
    // A query from no address only checks that one is free.
    if ((query || heard.kind == Kind.ADDRESS_ANSWER)
        && !heard.bridgedIn
        && heard.source.low() != 0) {
      network.own(sender, heard.source, query ? Proof.USED : Proof.ANSWERED);
      if (query && !heard.source.equals(heard.destination)) {
        sender.lookups.asked(heard.destination, network.now);
        spokeTo(sender, network.ownerOf(heard.destination));
      } else if (!query && receiver != null) {
        receiver.lookups.answered(heard.source, network.now);
      }
    }
    return null;
  }

  private void readRouting(
      RoutingProtocol protocol, Radio sender, @Nullable Radio receiver, Transmission heard) {
    // A message that was relayed or bridged is not its transmitter's own word.
    Radio author = receiver == null ? null : network.ownerOf(heard.source);
    boolean relayed = author != null && author != sender && !sender.has(heard.source);
    if (heard.bridgedIn || (relayed && !protocol.travels(heard))) {
      return;
    }
    sender.style = protocol.style();
    ByteBuffer payload = payload(heard);
    if (!relayed) {
      sender.conduct.routed(protocol.style(), heard);
      if (protocol.style() == RoutingProtocol.Style.TREE) {
        sender.conduct.tended(protocol.type(heard, payload), heard);
      }
    }
    network.cutMessages +=
        heard.payloadCaptured < heard.payloadLength && !heard.moreFragments ? 1 : 0;
    protocol.read(
        heard,
        payload,
        new Statements(
            network,
            sender,
            receiver,
            heard,
            (target, owed) -> passUp(sender, receiver, heard, target, owed)));
  }

  /** One frame hands over one duty, so that goes to the first route that needs it. */
  private void passUp(
      Radio sender, @Nullable Radio parent, Transmission message, Address target, boolean owed) {
    if (traffic != null && parent != null && message.lowPower() && target.known()) {
      Duty duty = traffic.route(sender, owed && passedUp == null ? parent : null, message, target);
      passedUp = passedUp == null ? duty : passedUp;
    }
  }

  private @Nullable RoutingProtocol protocolOf(Transmission heard) {
    if (heard.protocol != TCP && heard.kind == Kind.PACKET) {
      for (RoutingProtocol protocol : protocols) {
        if (protocol.carries(heard)) {
          return protocol;
        }
      }
    }
    return null;
  }

  private static ByteBuffer payload(Transmission heard) {
    int offset = heard.payloadCaptured == 0 ? 0 : heard.payloadOffset;
    return ByteBuffer.wrap(heard.frame.bytes).slice(offset, heard.payloadCaptured);
  }
}
