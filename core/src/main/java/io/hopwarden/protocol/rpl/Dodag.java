package io.hopwarden.protocol.rpl;

import io.hopwarden.protocol.Address;
import org.jspecify.annotations.Nullable;

/** One tree of routes, through all its versions. */
final class Dodag {
  record Name(int instance, Address id) {}

  final Name name;
  final Versions versions = new Versions();

  /** The owner of its id, or else the first to claim the root's rank without having a parent. */
  @Nullable Place root;

  /** The first node to advertise a rank below the root's, by which it drags its children down. */
  @Nullable Place undercutter;

  /** The first node to advertise the shortest Trickle interval, which its children then copy. */
  @Nullable Place hastiest;

  /** How many nodes have advertised it, and how many DIOs they have broadcast. */
  int size;

  long broadcasts;

  Dodag(Name name) {
    this.name = name;
  }
}
