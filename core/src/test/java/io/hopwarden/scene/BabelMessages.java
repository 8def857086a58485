package io.hopwarden.scene;

import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.shorts;
import static java.nio.ByteOrder.BIG_ENDIAN;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sends the packets of RFC 8966, over IPv4. */
public final class BabelMessages {
  private static final int PORT = 6696;
  private static final int HELLO = 4;
  private static final int I_HEARD_YOU = 5;
  private static final int ROUTER_ID = 6;
  private static final int UPDATE = 8;
  private static final int IPV4 = 1 << 8;
  private static final int CENTISECONDS = 200;
  private static final int COST = 256;

  private final Mesh mesh;
  private final Map<Integer, Integer> sequences = new HashMap<>();
  private final Map<List<Integer>, Integer> costs = new HashMap<>();
  private final Map<List<Integer>, Integer> metrics = new HashMap<>();

  BabelMessages(Mesh mesh) {
    this.mesh = mesh;
  }

  /** From now on a node gives this cost for the link from a neighbour. */
  public void rate(int node, int neighbour, int cost) {
    costs.put(List.of(node, neighbour), cost);
  }

  /** From now on a node gives this distance from a router. */
  public void announce(int node, int router, int metric) {
    metrics.put(List.of(node, router), metric);
  }

  /** With it go the node's neighbours and its distance from every router. */
  void hello(int node) {
    byte[] body = tlv(HELLO, 0, sequences.merge(node, 1, Integer::sum), CENTISECONDS);
    for (int neighbour : mesh.neighbours(node)) {
      int cost = costs.getOrDefault(List.of(node, neighbour), COST);
      body = join(body, tlv(I_HEARD_YOU, IPV4, cost, CENTISECONDS, 0x0a00, neighbour));
    }
    for (int router = 1; router <= mesh.size; router++) {
      int metric = metrics.getOrDefault(List.of(node, router), COST * Math.abs(router - node));
      byte[] update = tlv(UPDATE, IPV4, 32 << 8, CENTISECONDS, 1, metric, 0x0a00, router);
      body = join(body, tlv(ROUTER_ID, 0, 0, 0, 0, router), update);
    }
    byte[] header = shorts(BIG_ENDIAN, 42 << 8 | 2, body.length);
    mesh.tell(node, node, Datagram.EVERYONE, PORT, join(header, body));
  }

  private static byte[] tlv(int type, int... words) {
    return join(shorts(BIG_ENDIAN, type << 8 | 2 * words.length), shorts(BIG_ENDIAN, words));
  }
}
