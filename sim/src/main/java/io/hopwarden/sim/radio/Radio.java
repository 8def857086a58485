package io.hopwarden.sim.radio;

import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.packet.Frame;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A half-duplex transceiver. It locks on to a frame whose preamble stands out, stays with it
 * whatever comes later, and has it if the SINR never falls under what the frame's rate needs.
 */
public final class Radio {
  /** How long it takes to notice a frame. Frames that begin within it of each other collide. */
  static final long DETECTION_NANOS = 4 * Rate.MICROSECOND;

  /** What a preamble needs to be detected: 4 dB, as in ns-3. */
  private static final double PREAMBLE_SINR = Channel.linear(4);

  private static final Monitor[] NOBODY = {};

  /**
   * Is shown each frame that a radio sends, at its start, and each that it receives, at its end.
   */
  public interface Monitor {
    void sent(Signal signal);

    void received(Signal signal, double milliwatts);
  }

  public final int index;
  public final Place place;
  double milliwatts;
  double reachMetres;

  /** Null in a sniffer. */
  @Nullable Mac mac;

  private final Medium medium;
  private final Dice keys;
  private Monitor[] monitors = NOBODY;
  private Radio[] around = {};
  private long aroundStaleNanos;
  private boolean on = true;
  private boolean sending;
  private @Nullable Signal locked;
  private double lockedMilliwatts;
  private long sendingNanos;
  private long receivingNanos;

  Radio(Medium medium, int index, Place place, double milliwatts, long seed) {
    this.medium = medium;
    this.index = index;
    this.place = place;
    this.milliwatts = milliwatts;
    keys = new Dice(seed, Dice.Purpose.FADING, index);
    amplify(1);
  }

  public void amplify(double factor) {
    milliwatts *= factor;
    reachMetres = medium.channel.reachMetres(milliwatts);
    medium.allowFor(milliwatts);
    aroundStaleNanos = 0;
  }

  public void attach(Monitor monitor) {
    monitors = Arrays.copyOf(monitors, monitors.length + 1);
    monitors[monitors.length - 1] = monitor;
  }

  /** For good. A frame that it is sending still goes out. */
  public void switchOff() {
    on = false;
    locked = null;
  }

  public boolean on() {
    return on;
  }

  /** The airtime of the frames that it has sent. */
  public long sendingNanos() {
    return sendingNanos;
  }

  /** The airtime of the frames that it has received, whoever they were for. */
  public long receivingNanos() {
    return receivingNanos;
  }

  /** Returns when the frame ends. */
  long send(Frame frame, Rate rate) {
    long now = medium.agenda.now();
    if (now >= aroundStaleNanos) {
      around = medium.around(this);
      aroundStaleNanos = medium.staleNanos();
    }
    place.update(now);
    var signal = new Signal(this, frame, rate, now, keys.bits());
    sending = true;
    locked = null;
    medium.begin(signal);
    for (Monitor monitor : monitors) {
      monitor.sent(signal);
    }
    Radio[] audience = around;
    for (Radio radio : audience) {
      radio.begins(signal);
    }
    medium.agenda.at(signal.endNanos, () -> finish(signal, audience));
    return signal.endNanos;
  }

  private void finish(Signal signal, Radio[] audience) {
    sending = false;
    sendingNanos += signal.endNanos - signal.startNanos;
    for (Radio radio : audience) {
      if (radio.locked == signal) {
        radio.ends(signal);
      }
    }
    medium.end(signal);
    if (mac != null) {
      mac.sent(signal.frame);
    }
  }

  private void begins(Signal signal) {
    long now = signal.startNanos;
    place.update(now);
    double power = medium.channel.power(signal, this);
    if (power < medium.channel.sensitivity || !on) {
      return;
    }
    if (mac != null) {
      mac.senses(signal);
    }
    if (locked != null && now - locked.startNanos <= DETECTION_NANOS) {
      locked = standsOut(locked, lockedMilliwatts, now) ? locked : null;
    }
    if (locked == null && !sending && standsOut(signal, power, now)) {
      locked = signal;
      lockedMilliwatts = power;
    }
  }

  private boolean standsOut(Signal signal, double power, long now) {
    return power >= PREAMBLE_SINR * medium.interference(signal, this, now, now);
  }

  private void ends(Signal signal) {
    locked = null;
    if (!medium.quietThroughout(signal, this, lockedMilliwatts / signal.rate.minSinr)) {
      if (mac != null) {
        mac.garbled();
      }
      return;
    }
    receivingNanos += signal.endNanos - signal.startNanos;
    for (Monitor monitor : monitors) {
      monitor.received(signal, lockedMilliwatts);
    }
    if (mac != null) {
      signal.receivers++;
      mac.received(signal.frame);
    }
  }
}
