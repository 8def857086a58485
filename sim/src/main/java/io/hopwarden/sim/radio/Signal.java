package io.hopwarden.sim.radio;

import io.hopwarden.sim.packet.Frame;
import java.util.ArrayList;
import java.util.List;

/** One frame on the air, once. */
public final class Signal {
  public final Frame frame;
  public final Rate rate;
  public final long startNanos;
  public final long endNanos;
  public final double milliwatts;

  /** Tells it from all others, and seeds its fading. */
  public final long key;

  /** How many nodes received it, once it has ended. Sniffers do not count. */
  public int receivers;

  final double x;
  final double y;
  final double reachMetres;

  /** The noise, and the distant signals that were on the air as it began. */
  double background;

  /** The signals that have shared the air with it nearby, in no order. Emptied when it ends. */
  final List<Signal> rivals = new ArrayList<>();

  Signal(Radio sender, Frame frame, Rate rate, long startNanos, long key) {
    this.frame = frame;
    this.rate = rate;
    this.startNanos = startNanos;
    this.key = key;
    endNanos = startNanos + rate.airtimeNanos(frame.length());
    milliwatts = sender.milliwatts;
    reachMetres = sender.reachMetres;
    x = sender.place.x;
    y = sender.place.y;
  }

  double squareTo(Signal other) {
    return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
  }

  /** Whether it comes within twice its own reach of anywhere that the other can be received. */
  boolean isNear(Signal other) {
    double limit = 2 * reachMetres + other.reachMetres;
    return squareTo(other) <= limit * limit;
  }
}
