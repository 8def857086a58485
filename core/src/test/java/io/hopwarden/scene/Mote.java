package io.hopwarden.scene;

import java.util.function.IntUnaryOperator;

/** One node of an {@link RplTree}, and the ways in which it can misbehave. */
public final class Mote {
  /** The share of others' data, and of their DAOs, that it drops. */
  public double dropsData;

  public double dropsDaos;

  /** Turns its true rank into the one that it advertises. */
  public IntUnaryOperator advertises = rank -> rank;

  /** Whether each of its DIOs has a version above the one that it knows. */
  public boolean forgesVersions;

  /** Whether it has lost its parent, and so sends nothing up. */
  public boolean detached;

  /** Whether it sends its data from its short address. */
  public boolean brief;

  /** Whether it sends readings and DAOs of its own. */
  public boolean reports = true;

  /** Its Imin is 2 to this power, in milliseconds. */
  public int intervalMin = 12;

  public int parent;

  final int number;
  int version = 240;
  int advertisedRank = -1;
  int sequence;
  int doublings = 1;
  int timer;

  Mote(int number, int parent) {
    this.number = number;
    this.parent = parent;
    sequence = 37 * number;
  }
}
