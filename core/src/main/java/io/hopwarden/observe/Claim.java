package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import java.util.OptionalInt;

/** A route that a radio offered, and what it had to go on. */
public final class Claim {
  /** A node's sequence number grows by one per request, and RFC 3561 allows ten a second. */
  private static final int ISSUED_PER_SECOND = 10;

  private static final int ISSUED_SLACK = 10;

  /** A neighbour whose frames we miss shows in failed frames and lookups about this close. */
  private static final long NEARBY = 3 * SECOND;

  /** A route claimed this recently is the one that a packet takes. */
  private static final long FRESH = SECOND / 2;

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

  /** Whether nobody had used so high a number before. */
  private final boolean first;

  private final int excess;
  private final OptionalInt jump;
  private final OptionalInt lead;
  private boolean forged;

  Claim(Radio claimant, Host destination, int freshness, int hops, Packet reply) {
    this.claimant = claimant;
    this.destination = destination;
    this.freshness = freshness;
    this.hops = hops;
    this.reply = reply;
    Lane lane = claimant.lane(destination.address);
    offered = lane.offeredNanos != NEVER && lane.offeredFreshness == freshness;
    novel = lane.claim == null || lane.claim.freshness != freshness;
    first = freshness - destination.circulating > 0;
    excess = freshness - destination.issued;
    jump = above(destination.circulating, destination.circulatingNanos);
    lead = offered ? OptionalInt.empty() : above(destination.issued, destination.issuedNanos);
    double since = Time.seconds(reply.timeNanos - destination.issuedNanos);
    forged = excess > ISSUED_SLACK + ISSUED_PER_SECOND * since;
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

  /**
   * Whether the radio made its number up. The destination cannot have reached that number, or has
   * since issued a lower one; and the radio has it at first hand, or is the first to use it while
   * we hear all that it talks to. Honest nodes repeat what a blackhole tells them.
   */
  public boolean invented() {
    return disproved() && !offered && (hops <= 1 || (first && !mayHaveUnheardSource()));
  }

  private boolean disproved() {
    forged |= destination.issuedNanos > reply.timeNanos && freshness - destination.issued > 0;
    return forged;
  }

  private boolean heardThroughout(Radio hop, long sinceNanos) {
    return hop.hearing.exact()
        && hop.hearing.lastNanos > reply.timeNanos
        && !hop.hearing.gaps.overlaps(sinceNanos, reply.timeNanos);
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
    long earliest = reply.timeNanos - ROUTE_LIFETIME;
    if (offered
        || lane.sentNanos > reply.timeNanos
        || lane.offeredNanos > earliest
        || duty.handed.timeNanos - reply.timeNanos > FRESH
        || hop.addresses.isEmpty()) {
      return;
    }
    // A number that nobody had used can have come only from the next hop, and only just before.
    if (novel
        && first
        && disproved()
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
