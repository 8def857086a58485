package io.hopwarden.sim.node;

import io.hopwarden.sim.aodv.Aodv;
import io.hopwarden.sim.aodv.Parameters;
import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.packet.Arp;
import io.hopwarden.sim.packet.Data;
import io.hopwarden.sim.packet.Frame;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Message;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.packet.Payload;
import io.hopwarden.sim.packet.Routing;
import io.hopwarden.sim.radio.Loss;
import io.hopwarden.sim.radio.Mac;
import io.hopwarden.sim.radio.Radio;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The network layer of one node, which joins its MAC, ARP, AODV and applications. */
public final class Host implements Mac.Client, Aodv.Link {
  /** What all nodes of a run share. */
  public record Shared(
      Agenda agenda, Ledger ledger, Mac.Settings mac, boolean arp, Parameters aodv, long seed) {}

  public final int index;
  public final Radio radio;
  public final Mac mac;
  public final Aodv aodv;
  public final Map<Loss, Long> losses = new EnumMap<>(Loss.class);

  /** By port. Each is given a payload and the node that it is from. */
  public final Map<Integer, ObjIntConsumer<byte[]>> listeners = new HashMap<>();

  public Behaviour behaviour = Behaviour.HONEST;

  private final Agenda agenda;
  private final Ledger ledger;
  private final @Nullable Resolver resolver;
  private @Nullable Gate gate;
  private long serial;

  public Host(Radio radio, Shared shared) {
    this.radio = radio;
    index = radio.index;
    agenda = shared.agenda;
    ledger = shared.ledger;
    serial = (long) index << 40;
    var dice = new Dice(shared.seed, Dice.Purpose.ROUTING, index);
    mac = new Mac(agenda, radio, shared.mac, new Dice(shared.seed, Dice.Purpose.MAC, index), this);
    resolver = shared.arp ? new Resolver(this, mac, agenda, dice) : null;
    aodv = new Aodv(index, shared.aodv, agenda, dice, this);
  }

  @Override
  public Packet packet(int source, int destination, int ttl, Message message) {
    return new Packet(serial++, source, destination, ttl, message);
  }

  /** Sends a packet of one of its flows. */
  public void originate(Data data, int destination) {
    Packet packet = packet(index, destination, Packet.INITIAL_TTL, data);
    if (radio.on() && !behaviour.originates(packet)) {
      ledger.made(packet, data);
      aodv.send(packet);
    }
  }

  /** Hands a packet to a neighbour, or to {@link Hosts#ALL}. */
  public void transmit(Packet packet, int nextHop) {
    if (!radio.on() || behaviour.transmits(packet, nextHop)) {
      return;
    }
    if (resolver == null || nextHop == Hosts.ALL) {
      mac.send(packet, nextHop);
    } else {
      resolver.send(packet, nextHop);
    }
  }

  /** Only a node that is defended has one. */
  public Gate gate() {
    if (gate == null) {
      gate = new Gate();
    }
    return gate;
  }

  public void die() {
    if (radio.on()) {
      radio.switchOff();
      ledger.died(agenda.now());
    }
  }

  @Override
  public void send(Packet packet, int nextHop) {
    boolean inTransit = packet.source() != index && packet.message() instanceof Data;
    if (!inTransit || !behaviour.relays(packet, nextHop)) {
      transmit(packet, nextHop);
    }
  }

  @Override
  public void receive(Payload payload, int transmitter) {
    if (payload instanceof Packet packet) {
      if (packet.message() instanceof Data data) {
        receive(packet, data, transmitter);
      } else if (lets(transmitter, false) && !behaviour.hears(packet)) {
        receive(packet, (Routing) packet.message(), transmitter);
      }
    } else if (resolver != null && lets(transmitter, true)) {
      resolver.receive((Arp) payload);
    }
  }

  private void receive(Packet packet, Routing message, int transmitter) {
    aodv.heard(packet.source());
    if (!isFor(packet)) {
      aodv.relay(packet, transmitter);
    } else if (message instanceof Routing.Request
        && gate != null
        && !gate.preferred.test(transmitter)) {
      agenda.after(Gate.RELUCTANCE, () -> aodv.receive(packet, message));
    } else {
      aodv.receive(packet, message);
    }
  }

  private void receive(Packet packet, Data data, int transmitter) {
    boolean mine = isFor(packet);
    if (!lets(transmitter, mine && data.use == Data.Use.DEFENCE)) {
      return;
    }
    aodv.heard(transmitter);
    if (mine) {
      aodv.keepWayBack(packet);
      ledger.arrived(packet, data, agenda.now());
      ObjIntConsumer<byte[]> listener = listeners.get(data.port());
      if (listener != null) {
        listener.accept(data.bytes, packet.source());
      }
    } else if (!behaviour.takes(packet, transmitter)) {
      aodv.relay(packet, transmitter);
    }
  }

  private boolean lets(int neighbour, boolean isHandshake) {
    return gate == null || gate.lets(neighbour, isHandshake);
  }

  private boolean isFor(Packet packet) {
    return packet.destination() == index || packet.destination() == Hosts.ALL;
  }

  @Override
  public void sending(Frame frame) {
    if (frame.payload instanceof Packet packet) {
      ledger.transmitted(packet, agenda.now());
    }
  }

  @Override
  public void acknowledged(Frame frame) {
    aodv.heard(frame.receiver);
  }

  @Override
  public void lost(Frame frame, Loss cause) {
    if (frame.payload instanceof Packet packet) {
      undelivered(packet, frame.receiver, cause);
    }
    if (cause == Loss.RETRY_LIMIT || (aodv.parameters.ns3() && cause == Loss.QUEUE_TIMEOUT)) {
      aodv.unreachable(frame.receiver);
    }
  }

  void undelivered(Packet packet, int nextHop, Loss cause) {
    count(cause);
    boolean unreachable = cause == Loss.RETRY_LIMIT || cause == Loss.ARP;
    if (unreachable && packet.message() instanceof Routing.Reply) {
      aodv.replyFailed(nextHop);
    }
  }

  void count(Loss cause) {
    losses.merge(cause, 1L, Long::sum);
  }
}
