package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A route that a radio offered, and what it had to go on. */
public final class Claim {
  /** A node's sequence number grows by one per request, and RFC 3561 allows ten a second. */
  private static final int ISSUED_PER_SECOND = 10;

  private static final int ISSUED_SLACK = 10;

  /** A node adds one to a route's number each time that the route breaks, and need not say so. */
  private static final int BREAKS = 10;

  /** A neighbour whose frames we miss shows in failed frames and lookups about this close. */
  private static final long NEARBY = 3 * SECOND;

  /** A route claimed this recently is the one that a packet takes. */
  private static final long FRESH = SECOND / 2;

  /** The honest chance that a message that we missed changes a route just after it is claimed. */
  private static final double REROUTED_UNHEARD = 0.1;

  /** The longest that an unused route lives: RFC 3561's MY_ROUTE_TIMEOUT, doubled. */
  private static final long ROUTE_LIFETIME = 12 * SECOND;

  final Host destination;
  final Packet reply;
  final int hops;
  final int freshness;

  /** Whether the radio had been sent this very route. */
  final boolean offered;

  private final Radio claimant;
  private final boolean novel;
  private final boolean groundless;

  /** Whether nobody had used so high a number before. */
  private final boolean first;

  /** Whether it may have had the number from an earlier reply or a route error. */
  private final boolean inherited;

  /** Whether a route error had borne the number by then. A later one may only be its echo. */
  private final boolean voided;

  /** The radio's first offer of this very route, if this one only repeats it. */
  private final @Nullable Claim repeated;

  private final int excess;
  private final OptionalInt jump;
  private final OptionalInt lead;
  private int provenExcess;

  Claim(Radio claimant, Host destination, int freshness, int hops, Transmission message) {
    this.claimant = claimant;
    this.destination = destination;
    this.freshness = freshness;
    this.hops = hops;
    reply = new Packet(message);
    Lane lane = claimant.lane(destination.address);
    groundless = message.log != Transmission.Log.NONE && lacksGrounds(lane, message);
    // A logged reply may wait in a queue, so the latest that was sent need not have arrived.
    offered =
        !groundless
            && (message.receipt == Transmission.Receipt.LATER
                ? lane.given.covers(freshness, 0)
                : lane.offeredNanos != NEVER && lane.offeredFreshness == freshness);
    Claim last = lane.claim;
    novel = last == null || last.freshness != freshness;
    repeated = last == null || novel || offered || last.hops != hops ? null : last.earliest();
    first = freshness - destination.circulating > 0;
    inherited =
        lane.given.covers(freshness, BREAKS) || destination.voided.covers(freshness, BREAKS);
    voided = destination.voided.covers(freshness, 0);
    excess = freshness - destination.issued;
    jump = above(destination.circulating, destination.circulatingNanos);
    lead = offered ? OptionalInt.empty() : above(destination.issued, destination.issuedNanos);
    double since = Time.seconds(reply.timeNanos - destination.issuedNanos);
    provenExcess = excess > ISSUED_SLACK + ISSUED_PER_SECOND * since ? excess : 0;
  }

  private Claim earliest() {
    return repeated == null ? this : repeated;
  }

  /** In the log of a whole run a node has no other address, and no link that the log leaves out. */
  private boolean lacksGrounds(Lane lane, Transmission message) {
    boolean wholeRun = message.simulation != null;
    if (wholeRun && hops == 0) {
      return true;
    }
    boolean olderThanLog =
        !lane.given.known() && Math.max(lane.relayedNanos, lane.usedNanos) > NEVER;
    return (destination.announced.known() || (wholeRun && !olderThanLog))
        && !lane.given.covers(freshness, BREAKS)
        && !destination.announced.covers(freshness, BREAKS)
        && !destination.voided.covers(freshness, BREAKS);
  }

  /** Whether a log that misses nothing shows that nobody ever told the radio of such a route. */
  public boolean groundless() {
    return groundless;
  }

  private OptionalInt above(int number, long heardNanos) {
    return heardNanos == Time.NEVER
        ? OptionalInt.empty()
        : OptionalInt.of(Math.max(0, freshness - number));
  }

  /** By how much its number tops all that were in use for the destination, if any was. */
  public OptionalInt jump() {
    return jump;
  }

  /** By how much it tops the destination's own, if that is known and the radio was not sent it. */
  public OptionalInt lead() {
    return lead;
  }

  /** Whether the radio had been sent this very route. */
  public boolean passedOn() {
    return offered;
  }

  public Address destination() {
    return destination.address;
  }

  public Packet reply() {
    return reply;
  }

  /** By how much its number tops the last that the destination was known to have issued. */
  public int excess() {
    return excess;
  }

  /** Whether it is the radio's own word: neither passed on, nor the same as its last. */
  public boolean original() {
    return novel && !offered;
  }

  /** Whether the radio says, of its own accord, that the destination is its neighbour. */
  public boolean direct() {
    return !offered && hops <= 1;
  }

  /** Whether its number tops the destination's own, which a route that has broken may do too. */
  public boolean overbids() {
    return lead.orElse(0) > 0;
  }

  /**
   * Whether the radio made its number up. The destination cannot have reached that number, or has
   * since issued a lower one; and the radio has it at first hand, or is the first to use it while
   * we hear all that it talks to. Honest nodes repeat what a blackhole tells them, and keep a
   * route's number when its destination becomes their neighbour. Saying it again does not make a
   * number true.
   */
  public boolean invented() {
    if (groundless || (repeated != null && repeated.invented())) {
      return true;
    }
    if (hops <= 1) {
      return !offered && !inherited && disproved(BREAKS);
    }
    return !offered && first && !voided && disproved(0) && !mayHaveUnheardSource();
  }

  /**
   * Whether the radio drew a packet in by this route, and cannot have it. A number that is a little
   * too high, or inherited, is what a true neighbour offers after a break: but that one then tries
   * to reach the destination, or takes its word back and keeps to that.
   */
  boolean lured(Duty duty) {
    if (groundless) {
      return stands(duty.lane);
    }
    if (offered || !disproved(0) || !stands(duty.lane)) {
      return false;
    }
    if (hops > 1 || (invented() && !mayHaveUnheardSource())) {
      return invented();
    }
    long handed = duty.handed.timeNanos;
    boolean tries =
        handed - duty.lane.deliveredNanos < SECOND
            || claimant.lookups.lacked(destination.address::equals, handed);
    boolean withdrawn = duty.refusedWhenHanded && duty.lane.reversals < Refusals.HABITUAL;
    return !tries && (invented() || !withdrawn);
  }

  /** Whether the number is more than this above any that the destination can have issued. */
  private boolean disproved(int slack) {
    if (destination.issuedNanos > reply.timeNanos) {
      provenExcess = Math.max(provenExcess, freshness - destination.issued);
    }
    return provenExcess > slack;
  }

  private boolean heardThroughout(Radio hop, long sinceNanos) {
    return hop.hearing.exact()
        && hop.hearing.lastNanos > reply.timeNanos
        && !hop.hearing.gaps.overlaps(sinceNanos, reply.timeNanos);
  }

  /**
   * Whether the radio says that it needs no such next hop as this one, or has made the route up,
   * and nothing that we heard can have given that hop a route.
   */
  boolean bypasses(Lane hop) {
    long news =
        Math.max(
            Math.max(hop.offeredNanos, hop.toldNanos),
            Math.max(hop.sentNanos, destination.requestedNanos));
    return (direct() || invented())
        && stands(claimant.lane(destination.address))
        && news < reply.timeNanos - ROUTE_LIFETIME;
  }

  /** Whether nothing has replaced the route since it was claimed. */
  boolean stands(Lane lane) {
    return lane.offeredNanos <= reply.timeNanos
        && (invented() || destination.requestedNanos <= reply.timeNanos);
  }

  /**
   * Holds the claim against the first packet that the radio sent on after it, where that can tell.
   */
  void test(Duty duty, Radio hop) {
    Lane lane = duty.lane;
    if (offered
        || lane.sentNanos > reply.timeNanos
        || duty.handed.timeNanos - reply.timeNanos > FRESH
        || hop.addresses.isEmpty()) {
      return;
    }
    Radio owner = destination.owner;
    if (hops == 1 && owner != null && !destination.contested && stands(lane)) {
      duty.testsClaim = true;
      duty.contradictsClaim = hop != owner;
      duty.confusion = mayHaveUnheardSource() ? REROUTED_UNHEARD : 0;
      return;
    }
    long earliest = reply.timeNanos - ROUTE_LIFETIME;
    if (lane.offeredNanos > earliest) {
      return;
    }
    // A number that nobody had used can have come only from the next hop, and only just before.
    if (novel
        && first
        && disproved(0)
        && !hop.has(destination.address)
        && heardThroughout(hop, reply.timeNanos - SECOND)) {
      duty.testsClaim = duty.contradictsClaim = true;
      return;
    }
    boolean grounded =
        hop.has(destination.address)
            || Math.max(hop.lane(destination.address).toldNanos, hop.toldAnybodyNanos) >= earliest;
    duty.contradictsClaim = !grounded && lane.nextHop != hop && heardThroughout(hop, earliest);
    duty.testsClaim = grounded || duty.contradictsClaim;
  }

  /** Whether the radio has a neighbour whose reply we might have missed. */
  public boolean mayHaveUnheardSource() {
    return !claimant.hearing.exact()
        || claimant.strangerNanos > reply.timeNanos - NEARBY
        || claimant.hearing.gaps.overlaps(reply.timeNanos - NEARBY, reply.timeNanos + NEARBY);
  }
}
