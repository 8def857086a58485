package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Journey.End;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows unicast data packets from end to end, and hands each over once it has had its time. */
public final class Journeys {
  /** Longer than a packet takes, even through full queues and address lookups. */
  private static final long MEMORY = 10 * SECOND;

  /** A packet that no header numbers may be another with the same content after this long. */
  private static final long LONGEST_HOP = 4 * SECOND;

  /** Past this, the oldest packets are given less time. */
  private static final long MOST_BYTES = 64 << 20;

  private static final int OVERHEAD_BYTES = 300;

  /** How many packets that look alike are compared, which bounds the work per frame. */
  private static final int MOST_ALIKE = 64;

  private final Long2ObjectOpenHashMap<@Nullable Journey> newestByKey =
      new Long2ObjectOpenHashMap<>();
  private final ArrayDeque<Journey> byAge = new ArrayDeque<>();
  private final Network network;
  private final Reach reach;
  private final Predicate<Address> capturesItself;
  private final Consumer<Journey> listener;
  private final Transmission meshed = new Transmission();
  private long bytes;

  /** {@code capturesItself} says whether the inputs hold a link address's own radio capture. */
  public Journeys(Network network, Predicate<Address> capturesItself, Consumer<Journey> listener) {
    this.network = network;
    this.capturesItself = capturesItself;
    this.listener = listener;
    reach = new Reach(network);
  }

  /** Takes the first copy of a packet that is no routing message. */
  public void transmitted(Radio sender, @Nullable Radio receiver, Transmission frame) {
    if (!isData(frame)) {
      return;
    }
    Transmission packet = frame;
    if (frame.meshHopLimit != Transmission.UNKNOWN) { // IP's own stays the same across a mesh
      packet = meshed;
      packet.copyFrom(frame);
      packet.hopLimit = frame.meshHopLimit;
    }
    long key = key(packet);
    Journey known = continued(key, sender, receiver, packet);
    if (known == null) {
      boolean fromSource = originates(sender, packet);
      // A relay may cut up a packet that is being followed.
      if (fromSource || packet.fragmentOffset == 0) {
        var journey = new Journey(key, sender, packet, fromSource);
        open(journey);
        move(journey, sender, receiver, packet);
      }
    } else if (packet.hopLimit > known.first.hopLimit) {
      known.first = new Packet(packet);
      known.fromSource = originates(sender, packet);
    } else if (packet.hopLimit <= known.hopLimit && !(known.acknowledged && arrived(known))) {
      move(known, sender, receiver, packet);
    }
  }

  /** Takes a further copy or a retry of any packet. */
  public void heardAgain(Radio sender, Transmission copy) {
    Journey journey = isData(copy) ? newestByKey.get(key(copy)) : null;
    for (int left = MOST_ALIKE; journey != null && left > 0; journey = journey.older, left--) {
      if (journey.sender == sender) {
        journey.heard(copy);
        return;
      }
    }
  }

  /** Ends the journeys that have had their time. */
  public void sweep() {
    while (!byAge.isEmpty()
        && network.now - byAge.getFirst().firstNanos()
            > Math.max(MEMORY, byAge.getFirst().sender.pace.memory)) {
      endOldest();
    }
  }

  /** Ends them all, since the record does. */
  public void endAll() {
    while (!byAge.isEmpty()) {
      endOldest();
    }
  }

  private static boolean isData(Transmission packet) {
    return packet.kind == Transmission.Kind.PACKET
        && !packet.receiver.isGroup()
        && packet.destination.isRoutable()
        && packet.source.isRoutable()
        && !packet.refusedDestination.known();
  }

  private static boolean numbered(Transmission packet) {
    return packet.packetId > 0 || packet.transportNumber != 0;
  }

  private static long key(Transmission packet) {
    long key = Packet.mix(Packet.key(packet), packet.source.fold());
    // A mote may cut the same packet into other fragments, so its content is compared instead.
    return numbered(packet) || packet.lowPower() ? key : Packet.mix(key, Packet.digest(packet));
  }

  /** Whether the packet is the sender's own, or enters the mesh there. */
  private boolean originates(Radio sender, Transmission packet) {
    if (sender.has(packet.source)) {
      return true;
    }
    Host source = network.host(packet.source);
    boolean enters = outside(source, sender);
    sender.gatewayNanos = enters ? network.now : sender.gatewayNanos;
    return enters || reach.leavesAt(sender, source);
  }

  /** Whether an address is no node's, and this router has never spoken of a route to it. */
  private static boolean outside(Host host, Radio router) {
    return !host.exists() && !router.lanes.containsKey(host.address);
  }

  /** The journey that this is a hop of. A source that sends the same again begins a new one. */
  private @Nullable Journey continued(
      long key, Radio sender, @Nullable Radio receiver, Transmission packet) {
    Journey overtaken = null;
    Journey journey = newestByKey.get(key);
    for (int left = MOST_ALIKE; journey != null && left > 0; journey = journey.older, left--) {
      if (!journey.first.sameFlow(packet)
          || (packet.lowPower() && !journey.first.sameContent(packet))) {
        continue;
      }
      // A sender's cooked capture does not name the receiver, so its copy passes for another frame.
      boolean named = journey.sender == sender && journey.receiver == null && receiver != null;
      long idle = packet.timeNanos - journey.latestNanos;
      if ((journey.hopLimit > packet.hopLimit || named)
          && (numbered(packet) || idle < Math.max(LONGEST_HOP, sender.pace.forwarding))) {
        return journey;
      }
      // Clocks that differ a little can put a hop before the one that led to it.
      boolean again = packet.hopLimit == journey.first.hopLimit && journey.fromSource;
      if (overtaken == null && !again && (numbered(packet) || idle < Duplicates.SKEW)) {
        overtaken = journey;
      }
    }
    return overtaken;
  }

  private static void move(
      Journey journey, Radio sender, @Nullable Radio receiver, Transmission packet) {
    journey.hop(sender, receiver, packet);
    sender.unicasts.whenAcknowledged(() -> journey.acknowledged |= journey.sender == sender);
  }

  private void open(Journey journey) {
    journey.older = newestByKey.put(journey.key, journey);
    if (journey.older != null) {
      journey.older.newer = journey;
    }
    byAge.add(journey);
    bytes += journey.first.size() + OVERHEAD_BYTES;
    while (bytes > MOST_BYTES) {
      endOldest();
    }
  }

  private void endOldest() {
    Journey journey = byAge.remove();
    bytes -= journey.first.size() + OVERHEAD_BYTES;
    if (journey.newer == null) {
      newestByKey.remove(journey.key);
    } else {
      journey.newer.older = null;
    }
    Radio source = network.ownerOf(journey.source());
    // What its source did not send is a relay's altered copy of a packet that counts already.
    if (journey.fromSource
        || source == null
        || !wouldHear(source, journey.firstNanos() - source.pace.forwarding)) {
      journey.end = end(journey);
      listener.accept(journey);
    }
  }

  private End end(Journey journey) {
    Radio receiver = journey.receiver;
    Host destination = network.host(journey.destination);
    boolean inMesh = destination.exists();
    if (!journey.fromSource) {
      return End.UNKNOWN;
    }
    if (receiver == null) {
      return inMesh && network.vantages.surround(journey.sender) ? End.LOST : End.UNKNOWN;
    }
    boolean leaves =
        outside(destination, receiver)
            && receiver.gatewayNanos != NEVER
            && wouldHear(receiver, journey.latestNanos);
    if ((leaves || arrived(journey)) && received(journey, receiver)) {
      return journey.altered ? End.LOST : End.DELIVERED;
    }
    boolean acknowledgementsHeard = !journey.acknowledgeable || network.acknowledgements > 0;
    return inMesh
            && (acknowledgementsHeard || !arrived(journey))
            && wouldHear(receiver, journey.latestNanos)
        ? End.LOST
        : End.UNKNOWN;
  }

  private boolean arrived(Journey journey) {
    Radio receiver = journey.receiver;
    return receiver != null
        && (receiver.has(journey.destination)
            || reach.leavesAt(receiver, network.host(journey.destination)));
  }

  private boolean received(Journey journey, Radio receiver) {
    if (journey.acknowledgeable) {
      return journey.acknowledged || (network.acknowledgements == 0 && !journey.retried);
    }
    long own = network.vantages.centredOn(receiver);
    return own == 0 || (own & journey.vantages) != 0;
  }

  private boolean wouldHear(Radio radio, long timeNanos) {
    if (!radio.hearing.numbered()) {
      return radio.hearing.frames > 0 && network.vantages.overhear(radio);
    }
    return capturesItself.test(radio.address)
        || (radio.hearing.lastNanos > timeNanos && !Excuses.missed(radio, timeNanos));
  }
}
