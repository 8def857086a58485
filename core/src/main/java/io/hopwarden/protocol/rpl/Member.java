package io.hopwarden.protocol.rpl;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import org.jspecify.annotations.Nullable;

/** A node that speaks RPL. */
final class Member {
  static final long DETACHED = Time.NEVER;

  final Address node;
  final Allowance solicitations = new Allowance();
  final Allowance advertisements = new Allowance();

  /** In the DODAG of its latest DIO. */
  @Nullable Place place;

  /** When it last showed that it has a way to the root. */
  long attachedNanos = DETACHED;

  /** How many causes for a Trickle reset the network had had at its latest DIO. */
  long resets;

  /** When it last broadcast a DIO, and how many times its least gap has halved Trickle's. */
  long broadcastNanos = Time.NEVER;

  int halvings = Tempo.UNTIMED;

  Member(Address node) {
    this.node = node;
  }
}
