package io.hopwarden.scene;

import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.scene.Datagram.EVERYONE;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.protocol.Time;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/** One shared medium and its clock. Times are seconds from the start of the scene. */
public class Air {
  static final long START_NANOS = 1_700_000_000 * SECOND;
  private static final long FRAME_NANOS = 100_000;

  /** A frame, and the radios that it went between. */
  public record Sent(int from, int to, Stamped frame) {
    public double seconds() {
      return Time.seconds(frame.nanos() - START_NANOS);
    }
  }

  private record Event(double seconds, long order, Runnable action) implements Comparable<Event> {
    @Override
    public int compareTo(Event other) {
      int byTime = Double.compare(seconds, other.seconds);
      return byTime != 0 ? byTime : Long.compare(order, other.order);
    }
  }

  final Link link;
  boolean ipv6;
  private final PriorityQueue<Event> events = new PriorityQueue<>();
  private final Map<Integer, Integer> sequences = new HashMap<>();
  private Consumer<Sent> sniffer = sent -> {};
  private long scheduled;
  private long busyNanos;
  private double now;

  Air(Link link) {
    this.link = link;
  }

  public double now() {
    return now;
  }

  public void at(double seconds, Runnable action) {
    events.add(new Event(seconds, scheduled++, action));
  }

  public void every(double period, double first, Runnable action) {
    at(
        first,
        () -> {
          action.run();
          every(period, first + period, action);
        });
  }

  /** Plays the scene to this time, for a sniffer that hears everything. */
  public Capture capture(double until) {
    List<Sent> heard = new ArrayList<>();
    play(until, heard::add);
    return new Capture(link, heard);
  }

  /** Plays the scene to this time without keeping its frames. */
  public void play(double until, Consumer<Sent> sniffer) {
    this.sniffer = sniffer;
    while (!events.isEmpty() && events.peek().seconds < until) {
      now = events.peek().seconds;
      events.remove().action.run();
    }
  }

  /** Sets the MAC sequence number of a radio's next frame. */
  public void numberFrom(int radio, int sequence) {
    sequences.put(radio, sequence);
  }

  public void arpRequest(int node, int target) {
    var arp = ByteBuffer.allocate(28).putLong(0x0001_0800_0604_0001L);
    Link.put(arp, node).putInt(Datagram.ipv4(node)).putInt(24, Datagram.ipv4(target));
    transmit(node, EVERYONE, 0x0806, arp.array());
  }

  /** Sends a routing message over one hop, from the address of node {@code name}. */
  public void tell(int from, int name, int to, int port, byte[] message) {
    Datagram datagram = Datagram.udp(name, to, port, message);
    datagram.from = from;
    datagram.to = to;
    datagram.ttl = 1;
    send(datagram);
  }

  void send(Datagram packet) {
    transmit(packet.from, packet.to, ipv6 ? 0x86dd : 0x0800, packet.bytes(ipv6));
    if (link.acknowledges() && packet.to != EVERYONE && !packet.fades) {
      emit(packet.to, packet.from, Link.acknowledgement(packet.from));
    }
  }

  private void transmit(int from, int to, int etherType, byte[] packet) {
    int sequence = sequences.merge(from, 1, Integer::sum) - 1;
    emit(from, to, link.frame(from, to, sequence, etherType, packet));
  }

  void emit(int from, int to, byte[] frame) {
    busyNanos = Math.max(busyNanos + FRAME_NANOS, START_NANOS + (long) (now * SECOND));
    sniffer.accept(new Sent(from, to, new Stamped(busyNanos, frame)));
  }
}
