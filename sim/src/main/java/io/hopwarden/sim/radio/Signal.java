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
  final double disturbanceMetres;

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
    disturbanceMetres = sender.disturbanceMetres;
    x = sender.place.x;
    y = sender.place.y;
  }

  /** Whether it could interfere anywhere that the other can be received. */
  boolean disturbs(Signal other) {
    double limit = disturbanceMetres + other.reachMetres;
    return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y) <= limit * limit;
  }
}
