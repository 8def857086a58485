package io.hopwarden.sim.event;

import java.util.List;

/**
 * One stream of random numbers (SplitMix64), the same on every platform and Java release. Each
 * purpose and node has its own, so that a change in one place shifts no draw in another.
 */
public final class Dice {
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  /** What a stream decides. */
  public enum Purpose {
    LAYOUT,
    MOBILITY,
    FLOWS,
    READINGS,
    FADING,
    MAC,
    ROUTING,
    PLACEMENT,
    ATTACK,
    DEFENCE
  }

  private long state;

  public Dice(long seed, Purpose purpose, int index) {
    state = hash(hash(seed, purpose.name().hashCode()), index);
  }

  /** The value that the stream with this state gives at this step. */
  public static long hash(long state, long step) {
    long bits = state + (step + 1) * GOLDEN_GAMMA;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  public long bits() {
    long bits = hash(state, 0);
    state += GOLDEN_GAMMA;
    return bits;
  }

  public double between(double low, double high) {
    return low + (high - low) * ((bits() >>> 11) * 0x1p-53);
  }

  /** From 0 to {@code bound - 1}. */
  public int below(int bound) {
    return (int) (((bits() >>> 32) * bound) >>> 32);
  }

  /** A time of at least 0 and less than this. */
  public long within(long nanos) {
    return (long) between(0, (double) nanos);
  }

  public boolean chance(double probability) {
    return between(0, 1) < probability;
  }

  public <T> T oneOf(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** A standard normal variate (Box and Muller). */
  public double normal() {
    double radius = Math.sqrt(-2 * StrictMath.log(1 - between(0, 1)));
    return radius * StrictMath.cos(between(0, 2 * Math.PI));
  }
}
