package io.hopwarden.sim.node;

import io.hopwarden.protocol.Time;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Which neighbours a node deals with, as a defence has decided. At first it is all of them. */
public final class Gate {
  /** Several times the jitter of one hop, so that a way round through a few more hops wins. */
  static final long RELUCTANCE = 40 * Time.MILLISECOND;

  public final BitSet ignored = new BitSet();
  public IntPredicate admitted = neighbour -> true;
  public IntPredicate preferred = neighbour -> true;
  public IntConsumer refused = neighbour -> {};

  boolean lets(int neighbour, boolean isHandshake) {
    if (ignored.get(neighbour)) {
      return false;
    }
    if (isHandshake || admitted.test(neighbour)) {
      return true;
    }
    refused.accept(neighbour);
    return false;
  }
}
