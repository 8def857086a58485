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
import java.util.BitSet;
import java.util.List;

/** Tells the meter what happens in the network. */
public final class Ledger {
  private final Meter meter;
  private final Meter amongHonest;
  private final BitSet attackers = new BitSet();
  private long frames;

  /** The second meter is told only of data whose source and destination are no attackers. */
  public Ledger(Meter meter, Meter amongHonest) {
    this.meter = meter;
    this.amongHonest = amongHonest;
  }

  public void attacks(int node) {
    attackers.set(node);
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
    meters(packet).forEach(each -> each.sent(flow(packet), data.sentNanos));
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
        meters(packet).forEach(each -> each.aired(flow(packet), data.sentNanos));
      }
    }
  }

  void arrived(Packet packet, Data data, long now) {
    if (data.use == Data.Use.FLOW && !data.altered()) {
      transmitted(packet, now); // it may have come by a wormhole alone
      for (Meter each : meters(packet)) {
        each.delivered(
            flow(packet), data.sentNanos, data.airedNanos, now, data.length(), packet.hops());
      }
    }
  }

  void died(long now) {
    meter.died(now);
  }

  private List<Meter> meters(Packet packet) {
    return attackers.get(packet.source()) || attackers.get(packet.destination())
        ? List.of(meter)
        : List.of(meter, amongHonest);
  }

  private static Flow flow(Packet packet) {
    return new Flow(Hosts.ip(packet.source()), Hosts.ip(packet.destination()));
  }
}
