package io.hopwarden.observe;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingProtocol.Style;
import io.hopwarden.protocol.Simulation;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Log;
import io.hopwarden.protocol.Transmission.Receipt;
import org.jspecify.annotations.Nullable;

/** A packet that was handed to a relay, and what became of it. */
public final class Duty {
  /** What we heard of it afterwards. */
  public enum Fate {
    /** Nothing. */
    LOST,
    /** The relay sent it on, or it turned up further along. */
    SENT,
    /** The relay sent it on with other content. */
    ALTERED,
    /** It came out of another router, and the relay sent nothing that we missed. */
    TUNNELLED
  }

  /** Why a duty says nothing about dropping. */
  public enum Excuse {
    NOT_RECEIVED,
    NOT_HEARD,
    OTHER_LINK,
    NO_ROUTE,
    LOGGED_TROUBLE,
    NOT_LOGGED,
    FILTERED,
    CONGESTION
  }

  /**
   * How likely an honest relay was to lose this packet, apart from the loss that all relays have.
   *
   * @param chance of a loss that starts here
   * @param outageSeconds how long a loss that has started may be expected to last; infinite if
   *     something that we cannot rule out would explain any length
   * @param run how many packets just before it for this destination were lost
   * @param sentNanos when the last packet for this destination that went on was handed over
   * @param confirmed whether the link shows both that it was received and that we missed no frame
   * @param lured whether the relay drew the packet in by a route that it cannot have
   */
  public record Odds(
      double chance,
      double outageSeconds,
      long run,
      long sentNanos,
      boolean confirmed,
      boolean lured) {
    public boolean continued() {
      return run > 0;
    }

    public boolean doubted() {
      return Double.isInfinite(outageSeconds);
    }
  }

  private static final Odds EXCUSED = new Odds(1, Double.POSITIVE_INFINITY, 0, 0, false, false);

  final Radio upstream;
  final Radio relay;
  final Host destination;
  final Lane lane;
  final Packet handed;

  /** The relay's count of packets sent, when this one joined its queue. */
  final long queuedAt;

  /** The route that the relay had last offered for the destination. */
  final @Nullable Claim claim;

  final Transmission.Heading heading;
  final boolean fragmented;

  /** When the relay had last shown that it has a route up a tree for the packet. */
  final long routeShownNanos;

  /** Whether the link acknowledges and repeats frames. */
  final boolean acknowledgeable;

  /** The kind of log in which the relay itself says that it received the packet. */
  final Log log;

  final @Nullable Simulation simulation;

  /** Whether the relay's last word had been that it has no route. */
  final boolean refusedWhenHanded;

  /** The relay's latest news of the route, when it sent the packet on. */
  long routedNanos;

  long delayNanos = -1;
  Receipt receipt;
  boolean retried;

  /** Whether the relay answered it with an error for a route that nothing had broken. */
  boolean blamed;

  /** Whether a packet of the relay's own may have carried it. */
  boolean wrapped;

  boolean pleaded;

  Fate fate = Fate.LOST;
  @Nullable Packet sequel;
  @Nullable Radio nextHop;
  @Nullable Excuse excuse;
  Odds odds = EXCUSED;
  boolean testsClaim;
  boolean contradictsClaim;
  double confusion;

  /** Other duties of the same key. */
  @Nullable Duty older;

  @Nullable Duty newer;

  Duty(Radio upstream, Radio relay, Host destination, Transmission handover) {
    this.upstream = upstream;
    this.relay = relay;
    this.destination = destination;
    handed = new Packet(handover);
    receipt = handover.receipt;
    log = handover.kind == Transmission.Kind.RECEPTION ? handover.log : Log.NONE;
    simulation = handover.simulation;
    acknowledgeable = handover.sequence != Transmission.UNKNOWN || log != Log.NONE;
    retried = handover.retry;
    lane = relay.lane(destination.address);
    claim = lane.claim;
    refusedWhenHanded = lane.refusing();
    queuedAt = relay.packetsSent;
    heading = handover.heading;
    fragmented = handover.moreFragments;
    routeShownNanos = relay.uplink.shownNanos(this);
  }

  /** Whether the relay drew the packet in by a route that it cannot have. */
  boolean lured() {
    return claim != null && claim.lured(this) && (receipt == Receipt.YES || !acknowledgeable);
  }

  /** Whether we have heard the relay since its time was up. A liar's acknowledgement is enough. */
  boolean heardFromRelay() {
    return log == Log.ROUTER
        || relay.hearing.lastNanos - handed.timeNanos >= relay.pace.forwarding
        || (receipt == Receipt.YES && lured());
  }

  /** Whether the relay's own log shows all that it routes, and so what it kept. */
  boolean certain() {
    return log == Log.ROUTER;
  }

  /** Whether a relay that has lost so many and sent on none keeps more than its log allows. */
  public boolean beyondSilence(long kept) {
    return simulation != null && certain() && kept > simulation.heldSilently();
  }

  /**
   * Whether more packets have vanished from the log than the relay's queues hold. Where packets are
   * logged only as they leave the queue, that counts against a relay that has never sent one on.
   */
  public boolean beyondQueues(long keptSinceStart) {
    return simulation != null
        && log != Log.NONE
        && (certain() ? odds.run() : keptSinceStart) >= simulation.mostHeld();
  }

  /** The radio that handed it over. */
  public Radio upstream() {
    return upstream;
  }

  public Address source() {
    return handed.source;
  }

  public Address destination() {
    return destination.address;
  }

  /** The same for all packets with these addresses and ports. */
  public long flow() {
    return Packet.mix(Packet.mix(handed.source.fold(), handed.ports), destination.address.fold());
  }

  /** Whether the relay had had news of a route to the destination since then. */
  public boolean reroutedSince(long timeNanos) {
    return routedNanos > timeNanos;
  }

  public Packet handed() {
    return handed;
  }

  public Fate fate() {
    return fate;
  }

  /** How long the relay held the packet; negative if we did not hear the relay send it on. */
  public long delayNanos() {
    return delayNanos;
  }

  /** The packet as it went on, if it was altered or tunnelled. */
  public @Nullable Packet sequel() {
    return sequel;
  }

  /**
   * Whether it came out elsewhere with one hop counted, as it would from a router's other radio.
   */
  public boolean crossedOneRouter() {
    return sequel != null && handed.hopLimit - sequel.hopLimit == 1;
  }

  /** The radio that it went to. */
  public @Nullable Radio nextHop() {
    return nextHop;
  }

  public @Nullable Excuse excuse() {
    return excuse;
  }

  /** Whether it was lost while the relay said that it lacks a route or a neighbour's address. */
  public boolean pleaded() {
    return pleaded;
  }

  /** Whether the relay announces the destination as its own, though it is another radio's. */
  public boolean usurped() {
    return lane.metric == 0 && destination.owner != null;
  }

  /** Whether the relay advertises a way to the root, and the packet took it. */
  public boolean invited() {
    return relay.style == Style.TREE && relay.uplink.hasRoute(this);
  }

  public Odds odds() {
    return odds;
  }

  public @Nullable Claim claim() {
    return claim;
  }

  /** Whether it is the first packet to go on by a route that the relay claimed unprompted. */
  public boolean testsClaim() {
    return testsClaim;
  }

  /** Whether it went to a neighbour that the route just claimed for it cannot lead through. */
  public boolean contradictsClaim() {
    return contradictsClaim;
  }

  /**
   * The chance that we took another packet for this one's sequel, or missed why it took this hop.
   */
  public double confusion() {
    return confusion;
  }
}
