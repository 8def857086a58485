package io.hopwarden.scene;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Routers 1 to n in a line, which greet each other and relay honestly unless told otherwise. */
public final class Mesh extends Air {
  /** When traffic starts: by then routes have settled. */
  public static final double START = 20;

  private static final double FORWARDING = 0.002;

  public final Random random = new Random(1);
  public final AodvMessages aodv = new AodvMessages(this);
  public final OlsrMessages olsr = new OlsrMessages(this);
  public final BabelMessages babel = new BabelMessages(this);
  final int size;
  private final Routing routing;
  private final Map<Integer, Predicate<Datagram>> conducts = new HashMap<>();
  private final Map<Integer, Integer> names = new HashMap<>();
  private int packets;

  /** The routing protocols. */
  public enum Routing {
    AODV,
    OLSR,
    OLSR_IPV6,
    BABEL
  }

  public Mesh(int size, Link link, Routing routing) {
    super(link);
    this.size = size;
    this.routing = routing;
    ipv6 = routing == Routing.OLSR_IPV6;
    for (int node : IntStream.rangeClosed(1, size).toArray()) {
      double first = random.nextDouble();
      switch (routing) {
        case AODV -> every(1, first, () -> aodv.hello(node, names.getOrDefault(node, node)));
        case OLSR, OLSR_IPV6 -> every(2, first, () -> olsr.hello(node));
        case BABEL -> every(2, first, () -> babel.hello(node));
      }
    }
  }

  /** AODV over 802.11. */
  public static Mesh line(int size) {
    return new Mesh(size, Link.WIFI, Routing.AODV);
  }

  /** Finds a route along this path, and sends five packets a second over it. */
  public Mesh flow(int... path) {
    return flowAt(5, path);
  }

  public Mesh flowAt(double perSecond, int... path) {
    if (routing == Routing.AODV) {
      at(START, () -> aodv.discover(path));
    }
    double first = START + 0.05 + random.nextDouble() / perSecond;
    every(1 / perSecond, first, () -> carry(packet(path[0], path[path.length - 1]), path));
    return this;
  }

  /** Has a node keep back the packets that match, and send on the rest. */
  public Mesh drops(int node, Predicate<Datagram> which) {
    conducts.merge(node, which, Predicate::or);
    return this;
  }

  public Mesh drops(int node, double share) {
    return drops(node, packet -> random.nextDouble() < share);
  }

  /** Has a node change each packet that it is about to send, its own too. */
  public Mesh changes(int node, Consumer<Datagram> change) {
    return drops(
        node,
        packet -> {
          change.accept(packet);
          return false;
        });
  }

  /** Has a node alter the payload of this share of packets. */
  public Mesh alters(int node, double share) {
    return changes(
        node,
        packet ->
            packet.body[packet.body.length - 1] ^= (byte) (random.nextDouble() < share ? 1 : 0));
  }

  /** Gives a node the address of another number in its AODV HELLOs. */
  public void renumber(int node, int name) {
    names.put(node, name);
  }

  /** A packet of 100 bytes, unlike any other. */
  public Datagram packet(int source, int destination) {
    return packet(source, destination, 100);
  }

  public Datagram packet(int source, int destination, int bytes) {
    byte[] payload = ByteBuffer.allocate(bytes).putInt(++packets).array();
    Datagram packet = Datagram.udp(source, destination, 5000, payload);
    packet.id = packets;
    return packet;
  }

  /** Sends a packet from the first of these nodes to the last. */
  public void carry(Datagram packet, int... path) {
    hop(packet, path, 0);
  }

  /** The verdicts after a minute of traffic, from a sniffer that hears everything. */
  public Verdicts verdicts() {
    return capture().verdicts();
  }

  public Capture capture() {
    return capture(START + 60);
  }

  int[] neighbours(int node) {
    return IntStream.of(node - 1, node + 1).filter(other -> other >= 1 && other <= size).toArray();
  }

  private void hop(Datagram packet, int[] path, int index) {
    packet.from = path[index];
    packet.to = path[index + 1];
    packet.delay = FORWARDING;
    packet.tunnelled = false;
    if (conducts.getOrDefault(path[index], any -> false).test(packet)) {
      return;
    }
    at(
        now() + packet.delay,
        () -> {
          if (!packet.tunnelled) {
            send(packet);
          }
          if (!packet.fades && index + 2 < path.length && --packet.ttl > 0) {
            hop(packet, via(path, index + 1, packet.to), index + 1);
          }
        });
  }

  private static int[] via(int[] path, int index, int node) {
    int[] taken = path.clone();
    taken[index] = node;
    return taken;
  }
}
