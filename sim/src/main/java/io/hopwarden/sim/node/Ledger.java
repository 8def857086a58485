package io.hopwarden.sim.node;

import io.hopwarden.measure.Flow;
import io.hopwarden.measure.Meter;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.Time;
import io.hopwarden.sim.packet.Data;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.packet.Routing;
import io.hopwarden.sim.radio.Signal;

/** Tells the meter what happens in the network. */
public final class Ledger {
  private final Meter meter;
  private long frames;

  public Ledger(Meter meter) {
    this.meter = meter;
  }

  /** How many frames have been sent, retries and ACKs included. */
  public long frames() {
    return frames;
  }

  public void ended(Signal signal) {
    long airtime = signal.endNanos - signal.startNanos;
    frames++;
    meter.transmitted(signal.startNanos, airtime);
    meter.received(signal.startNanos, airtime * signal.receivers);
  }

  void made(Packet packet, Data data) {
    meter.sent(flow(packet), data.sentNanos);
  }

  /** The packet goes on the air, and not as a retry. */
  void transmitted(Packet packet, long now) {
    if (packet.message() instanceof Routing routing) {
      meter.control(now, routing.type());
    } else if (packet.message() instanceof Data data) {
      if (data.use == Data.Use.DEFENCE) {
        meter.control(now, Control.DEFENCE);
      } else if (data.use == Data.Use.FLOW && data.airedNanos == Time.NEVER) {
        data.airedNanos = now;
        meter.aired(flow(packet), data.sentNanos);
      }
    }
  }

  void arrived(Packet packet, Data data, long now) {
    if (data.use == Data.Use.FLOW && !data.altered()) {
      transmitted(packet, now); // it may have come by a wormhole alone
      meter.delivered(
          flow(packet), data.sentNanos, data.airedNanos, now, data.length(), packet.hops());
    }
  }

  void died(long now) {
    meter.died(now);
  }

  private static Flow flow(Packet packet) {
    return new Flow(Hosts.ip(packet.source()), Hosts.ip(packet.destination()));
  }
}
