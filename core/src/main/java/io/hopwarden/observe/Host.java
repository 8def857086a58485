package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.protocol.Address;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known of one network address. */
public final class Host {
  private static final int MOST_LINKS = 256;

  /** Since when, and until when, a link may be believed. */
  static final class Link {
    long sinceNanos;
    long untilNanos = NEVER;
  }

  final Address address;

  /** The first radio that called it its own. */
  @Nullable Radio owner;

  /** Whether another radio has done so too. */
  boolean contested;

  /** The radio that last greeted under it. */
  @Nullable Radio greeter;

  long greetedNanos = NEVER;

  /** Whether routing messages show a router of this address, heard or not. */
  boolean routes;

  /** The highest sequence number that it gave out itself, and when it last gave one. */
  int issued;

  long issuedNanos = NEVER;

  /** The highest that anybody has put on it. */
  int circulating;

  long circulatingNanos = NEVER;

  /** The highest that it has broadcast, which any node may have. */
  final Ceiling announced = new Ceiling();

  /** The highest in a route error, which any neighbour of its sender may have taken over. */
  final Ceiling voided = new Ceiling();

  /** When a request of its own, which lays routes to it, was last on the air. */
  long requestedNanos = NEVER;

  /** The fewest hops that any copy of that request had come. */
  int requestHops;

  final Map<Address, Link> links = new Capped<>(MOST_LINKS);

  Host(Address address) {
    this.address = address;
  }

  public Address address() {
    return address;
  }

  /** Whether it has given any sign of being a node of this network. */
  public boolean exists() {
    return owner != null || routes;
  }
}
