package io.hopwarden.observe;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import org.jspecify.annotations.Nullable;

/** One data packet, from the first time that it was heard to the last. */
public final class Journey {
  /** How it ended. */
  public enum End {
    /** It reached its destination, or the router where it leaves the mesh, unaltered. */
    DELIVERED,
    /** It went no further or was altered, and we would have heard otherwise. */
    LOST,
    /** It came from, or went to, a part of the network that we did not hear. */
    UNKNOWN
  }

  final long key;
  Packet first;
  final Address destination;

  /** Whether its first transmitter was its source, or the router where it enters the mesh. */
  boolean fromSource;

  // Its latest hop.
  Radio sender;
  @Nullable Radio receiver;
  int hopLimit;
  long latestNanos;
  long vantages;
  boolean acknowledgeable;
  boolean acknowledged;
  boolean retried;
  boolean altered;

  End end = End.UNKNOWN;

  /** Other journeys of the same key. */
  @Nullable Journey older;

  @Nullable Journey newer;

  Journey(long key, Radio sender, Transmission packet, boolean fromSource) {
    this.key = key;
    this.sender = sender;
    this.fromSource = fromSource;
    first = new Packet(packet);
    destination = packet.destination;
  }

  void hop(Radio from, @Nullable Radio to, Transmission packet) {
    sender = from;
    receiver = to;
    hopLimit = packet.hopLimit;
    acknowledgeable = packet.sequence != Transmission.UNKNOWN;
    acknowledged = packet.receipt == Transmission.Receipt.YES;
    altered = !first.sameContent(packet);
    retried = false;
    vantages = 0;
    heard(packet);
  }

  /** Takes a copy or a retry of its latest hop. */
  void heard(Transmission copy) {
    vantages |= 1L << copy.vantage;
    retried |= copy.retry;
    latestNanos = acknowledged && copy.retry ? latestNanos : copy.timeNanos;
  }

  public Address source() {
    return first.source;
  }

  public Address destination() {
    return destination;
  }

  public End end() {
    return end;
  }

  public long firstNanos() {
    return first.timeNanos;
  }

  public long lastNanos() {
    return latestNanos;
  }

  public int payloadBytes() {
    return first.payloadLength;
  }

  /** The links that it crossed, heard or not, going by its TTL. */
  public int hops() {
    return first.hopLimit - hopLimit + 1;
  }
}
