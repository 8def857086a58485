package io.hopwarden.observe;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingProtocol.Style;
import io.hopwarden.protocol.Transmission;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts data packets into a radio's own, those that it sends on, and those that it is handed. */
final class Traffic {
  /** A payload beyond Ethernet's MTU is several TCP segments that a driver merged. */
  private static final int LARGEST_SEGMENT = 1500;

  private final Network network;
  private final Duties duties;
  private final Transmission standIn = new Transmission();
  private final Set<Radio> obliged = new LinkedHashSet<>();

  Traffic(Network network) {
    this.network = network;
    duties = new Duties(network.strays);
  }

  /** Returns the duty that the packet opens. */
  @Nullable Duty packet(Radio sender, @Nullable Radio receiver, Transmission packet) {
    boolean meshed = packet.meshHopLimit != Transmission.UNKNOWN && packet.meshSource.known();
    if (!sent(sender, receiver, meshed && packet.bridgedIn ? belowIp(packet) : packet)
        || receiver == null
        || (packet.bridgedOut && !meshed)) {
      return null;
    }
    return handOver(sender, receiver, packet.bridgedOut ? belowIp(packet) : packet);
  }

  /** The frame as a packet between the link addresses that a mesh forwards it by. */
  private Transmission belowIp(Transmission frame) {
    standIn.copyFrom(frame);
    standIn.source = frame.meshSource;
    standIn.destination = frame.meshDestination;
    standIn.hopLimit = frame.meshHopLimit;
    standIn.packetId = frame.meshSequence;
    standIn.refusedDestination = Address.NONE;
    return standIn;
  }

  /**
   * Takes a route that goes up a tree as a packet from its target. A parent that has passed one up
   * may since have filled its table, or need not repeat itself, and so owes no more.
   */
  @Nullable Duty route(Radio sender, @Nullable Radio parent, Transmission message, Address target) {
    standIn.copyFrom(message);
    standIn.source = target;
    standIn.destination = Uplink.ANCESTORS;
    standIn.hopLimit = Byte.MAX_VALUE;
    standIn.payloadLength = standIn.payloadCaptured = 0;
    duties.follow(sender, parent, standIn);
    return parent == null || parent.uplink.passesRoutesUp || parent.uplink.root
        ? null
        : handOver(sender, parent, standIn);
  }

  /** Returns whether the receiver has now been handed a packet that routers are to pass on. */
  private boolean sent(Radio sender, @Nullable Radio receiver, Transmission packet) {
    boolean own = sender.has(packet.source);
    // What a log shows a source queueing may never reach the air.
    boolean later = packet.receipt == Transmission.Receipt.LATER;
    if (own && packet.receiver.known() && (!later || packet.receiver.isGroup())) {
      sender.conduct.originated(packet);
    }
    if (packet.receiver.isGroup()
        || !packet.sender.known()
        || !packet.destination.isRoutable()
        || !packet.source.isRoutable()) {
      return false;
    }
    boolean handed = duties.follow(sender, receiver, packet);
    sender.packetsSent++;
    if (handed) {
      relayed(sender, receiver, packet);
    } else if (packet.refusedDestination.known()
        && !sender.has(packet.refusedDestination)
        && !packet.source.equals(packet.refusedDestination)) {
      sender.lane(packet.destination).rejectedNanos = network.now;
    }
    if (receiver != null && receiver.has(packet.destination)) {
      Lane lane = sender.lane(packet.destination);
      lane.deliveredNanos = network.now;
      lane.reversals = 0;
    }
    if (receiver != null && receiver.style == Style.DISTANCE_VECTOR) {
      Assurances.answered(receiver, packet.source, network.now);
    }
    boolean entersMesh = packet.meshHopLimit != Transmission.UNKNOWN && !packet.bridgedIn;
    if (!own && !entersMesh) {
      entered(sender, packet, handed);
    } else if (!handed) {
      Policy.originated(sender, packet);
      Lane lane = sender.lane(packet.destination);
      lane.usedNanos = network.now;
      lane.usedHop = receiver;
    }
    return !later;
  }

  /** Takes a log's word that a packet was received or discarded. */
  void logged(Transmission packet) {
    Radio sender = network.mention(packet.sender);
    if (packet.kind == Transmission.Kind.DISCARD) {
      sender.lane(packet.destination).troubledNanos = network.now;
      return;
    }
    if (sender.has(packet.source)) {
      sender.conduct.originated(packet);
    }
    Radio receiver = network.mention(packet.receiver);
    receiver.partlyLogged = packet.log == Transmission.Log.PARTIAL;
    network.confirm(sender);
    network.confirm(receiver);
    handOver(sender, receiver, packet);
  }

  private @Nullable Duty handOver(Radio sender, Radio receiver, Transmission packet) {
    if (receiver.has(packet.destination)) {
      if (!packet.refusedDestination.known()) {
        receiver.conduct.received(packet);
      }
      return null;
    }
    // A firewall or NAT may reassemble fragments, and a packet that has looped back ends there.
    if (packet.hopLimit <= 1 || packet.fragmentOffset > 0 || receiver.has(packet.source)) {
      return null;
    }
    if (packet.heading == Transmission.Heading.ASTRAY || duties.repeats(receiver, packet)) {
      return null;
    }
    var duty = new Duty(sender, receiver, network.host(packet.destination), packet);
    duties.open(duty);
    duty.lane.latest = duty;
    network.handovers++;
    if (receiver.duties.size() == 1) {
      obliged.add(receiver);
    }
    return duty;
  }

  private void relayed(Radio relay, @Nullable Radio nextHop, Transmission packet) {
    Lane lane = relay.lane(packet.destination);
    lane.relayedNanos = network.now;
    lane.relayedTo = nextHop;
    if (packet.transportNumber != 0 && packet.payloadLength > LARGEST_SEGMENT) {
      lane.coalescedNanos = network.now;
    }
    // What was queued before a route error still goes out after it.
    Duty latest = lane.latest;
    if (lane.refusing()
        && latest != null
        && latest.refusedWhenHanded
        && latest.fate == Duty.Fate.SENT) {
      boolean last = nextHop == null || nextHop.has(packet.destination);
      lane.resume(network.host(packet.destination), last, network.now);
    }
  }

  /** A packet from nowhere shows a hidden link, unless we are known to miss its source's frames. */
  private void entered(Radio relay, Transmission packet, boolean handed) {
    relay.unexplained.add(handed ? 0 : 1, 1);
    if (!handed && (!relay.hearing.exact() || relay.lane(packet.source).offeredBy == null)) {
      relay.lane(packet.source).enteredNanos = network.now;
      relay.gatewayNanos = network.host(packet.source).exists() ? relay.gatewayNanos : network.now;
    }
  }

  /** Settles the duties of relays that have fallen silent. */
  void sweep(Settlement settlement) {
    duties.forgetBefore(network.now);
    obliged.removeIf(
        relay -> {
          settlement.settleDue(relay);
          return relay.duties.isEmpty();
        });
  }
}
