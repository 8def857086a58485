package io.hopwarden.sim;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.scenario.Position;
import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.node.Host;
import io.hopwarden.sim.packet.Data;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.radio.Place;
import io.hopwarden.sim.tap.Taps;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * What a defence can do on one node. Other nodes go by their numbers. What it sends costs airtime
 * and energy, may be lost, and counts as control overhead.
 */
public final class Node {
  private static final long JITTER = 10 * Time.MILLISECOND;

  /** Takes the datagrams that reach a port. */
  @FunctionalInterface
  public interface Listener {
    void receive(int from, byte[] payload);
  }

  private final Host host;
  private final Agenda agenda;
  private final Taps taps;
  private final Dice dice;

  Node(Host host, Agenda agenda, Taps taps, long seed) {
    this.host = host;
    this.agenda = agenda;
    this.taps = taps;
    dice = new Dice(seed, Dice.Purpose.DEFENCE, host.index);
  }

  public int index() {
    return host.index;
  }

  public Address mac() {
    return Hosts.mac(host.index);
  }

  public Address ip() {
    return Hosts.ip(host.index);
  }

  /** Where it is now. This is the truth: it is for showing, never for detecting. */
  public Position position() {
    Place place = host.radio.place.at(agenda.now());
    return new Position(place.x(), place.y());
  }

  public boolean alive() {
    return host.radio.on();
  }

  /** Gives the sink what this node's own capture would hold. */
  public void overhear(TransmissionSink sink) {
    taps.feed(List.of(host.radio), sink);
  }

  /** Discards all that this node transmits, above the MAC, and breaks the routes through it. */
  public void ignore(int node) {
    host.gate().ignored.set(node);
    host.aodv.linkBroke(node);
  }

  public void release(int node) {
    host.gate().ignored.clear(node);
  }

  /** Takes nothing from other neighbours but ARP and the defence's own datagrams for this node. */
  public void admitOnly(IntPredicate neighbours) {
    host.gate().admitted = neighbours;
  }

  /** Is told of each packet that {@link #admitOnly} turns away. */
  public void onRefused(IntConsumer neighbour) {
    host.gate().refused = neighbour;
  }

  /** Handles other neighbours' route requests late, so that routes use them only if they must. */
  public void prefer(IntPredicate neighbours) {
    host.gate().preferred = neighbours;
  }

  public void listen(int port, Listener listener) {
    host.listeners.put(port, (payload, from) -> listener.receive(from, payload.clone()));
  }

  /** To all neighbours, once, within 10 ms. */
  public void broadcast(int port, byte[] payload) {
    tell(Hosts.ALL, port, payload);
  }

  /** To one neighbour, within 10 ms, with retries and without a route or ARP. */
  public void tell(int neighbour, int port, byte[] payload) {
    var data = new Data(Data.Use.DEFENCE, agenda.now(), port, port, payload.clone());
    Packet packet = host.packet(host.index, neighbour, 1, data);
    agenda.after(dice.within(JITTER), () -> host.mac.send(packet, neighbour));
  }
}
