package io.hopwarden.scene;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.scene.Datagram.EVERYONE;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/**
 * An 802.11s mesh of nodes in a line (IEEE 802.11-2020, 9.2.4.7.3 and 9.4.2.112 to 114), in which
 * node 1 sends ten packets a second to the last.
 */
public final class WifiMesh extends Air {
  private final Map<Integer, Integer> counters = new HashMap<>();
  private final Map<Integer, Double> drops = new HashMap<>();
  private final Random random = new Random(1);
  private final int last;
  private int discoveries;
  private int packets;

  public WifiMesh(int nodes) {
    super(Link.WIFI);
    last = nodes;
    for (int node = 1; node <= nodes; node++) {
      int sender = node;
      every(
          1,
          node * 0.01,
          () -> manage(0x80, sender, EVERYONE, hex("0000000000000000 e803 0000 0000")));
    }
    at(0, () -> arpRequest(last, 1));
    every(5, 1, this::discover);
    every(0.1, 2, () -> carry(1, ++packets));
  }

  public void drops(int node, double share) {
    drops.put(node, share);
  }

  public void request(int origin, int target) {
    request(origin, origin, target);
  }

  /** The node offers the one before it a path to the last. */
  public void reply(int node, int freshness, int hops) {
    ByteBuffer element = element(131, 31).put((byte) 0).put((byte) hops).put((byte) 31);
    element.put(address(last)).putInt(freshness).putInt(5000).putInt(100 * hops);
    pathSelection(node, node - 1, element.put(address(1)).putInt(discoveries));
  }

  public void pathError(int node) {
    ByteBuffer element = element(132, 15).put((byte) 31).put((byte) 1).put((byte) 0);
    pathSelection(
        node, EVERYONE, element.put(address(last)).putInt(discoveries + 1).putShort((short) 63));
  }

  private void discover() {
    discoveries++;
    for (int node = 1; node < last; node++) {
      request(node, 1, last);
    }
    for (int node = last; node > 1 && drops.getOrDefault(node, 0.0) < 1; node--) {
      reply(node, discoveries, last - node);
    }
  }

  private void request(int sender, int origin, int target) {
    ByteBuffer element =
        element(130, 37).put((byte) 0).put((byte) (sender - origin)).put((byte) 31);
    element.putInt(discoveries).put(address(origin)).putInt(discoveries).putInt(5000).putInt(0);
    pathSelection(
        sender, EVERYONE, element.put((byte) 1).put((byte) 5).put(address(target)).putInt(0));
  }

  private void carry(int node, int number) {
    var control = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putShort((short) 0x100);
    control.put((byte) 0).put((byte) (32 - node)).putInt(number);
    byte[] packet = Datagram.udp(1, last, 40_000, new byte[20]).bytes(false);
    byte[] header =
        join(hex("8803 0000"), address(node + 1), address(node), address(last), sequence(-node));
    send(
        node,
        node + 1,
        join(header, address(1), control.array(), hex("aaaa03000000 0800"), packet));
    if (node + 1 < last && random.nextDouble() >= drops.getOrDefault(node + 1, 0.0)) {
      at(now() + 0.002, () -> carry(node + 1, number));
    }
  }

  private static ByteBuffer element(int id, int length) {
    return ByteBuffer.allocate(2 + length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put((byte) id)
        .put((byte) length);
  }

  private void pathSelection(int from, int to, ByteBuffer element) {
    byte[] bytes = new byte[element.capacity()];
    element.get(0, bytes);
    manage(0xd0, from, to, join(hex("0d01"), bytes));
  }

  private void manage(int type, int from, int to, byte[] body) {
    byte[] control = {(byte) type, 0, 0, 0};
    send(from, to, join(control, address(to), address(from), address(from), sequence(from), body));
  }

  private void send(int from, int to, byte[] frame) {
    emit(from, to, frame);
    if (to != EVERYONE) {
      emit(to, from, Link.acknowledgement(from));
    }
  }

  private byte[] sequence(int counter) {
    int control = counters.merge(counter, 1, Integer::sum) << 4;
    return new byte[] {(byte) control, (byte) (control >> 8)};
  }

  private static byte[] address(int node) {
    return Link.put(ByteBuffer.allocate(6), node).array();
  }
}
