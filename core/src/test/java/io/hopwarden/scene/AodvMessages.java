package io.hopwarden.scene;

import static io.hopwarden.scene.Datagram.EVERYONE;
import static io.hopwarden.scene.Datagram.ipv4;
import static java.nio.ByteOrder.BIG_ENDIAN;

import io.hopwarden.capture.Captures;
import java.util.HashMap;
import java.util.Map;

/** Sends the messages of RFC 3561, sections 5.1 to 5.3. */
public final class AodvMessages {
  private static final int PORT = 654;
  private static final int REQUEST = 0x0108_0000;
  private static final int REPLY = 0x0200_0000;
  private static final int ERROR = 0x0300_0001;
  private static final int LIFETIME_MILLIS = 2000;

  private final Mesh mesh;
  private final Map<Integer, Integer> sequences = new HashMap<>();
  private int requests;

  AodvMessages(Mesh mesh) {
    this.mesh = mesh;
  }

  public void hello(int node, int name) {
    send(node, name, EVERYONE, REPLY, ipv4(name), sequence(node), ipv4(name), LIFETIME_MILLIS);
  }

  /** A request that every node but the destination broadcasts again. */
  public void request(int origin, int destination) {
    int own = sequences.merge(origin, 1, Integer::sum);
    requests++;
    for (int hops = 0; hops < mesh.size; hops++) {
      for (int node = 1; node <= mesh.size; node++) {
        if (Math.abs(node - origin) == hops && node != destination) {
          send(
              node,
              node,
              EVERYONE,
              REQUEST | hops,
              requests,
              ipv4(destination),
              0,
              ipv4(origin),
              own);
        }
      }
    }
  }

  /** A request from the first of these nodes, which the last answers for itself. */
  public void discover(int... path) {
    request(path[0], path[path.length - 1]);
    reply(path[path.length - 1], 0, 0, path);
  }

  /**
   * A reply that the last of these nodes makes and the others pass back to the first.
   *
   * @param inflation what it adds to the destination's sequence number
   * @param distance how many hops from the destination it says that it is
   */
  public void reply(int destination, int inflation, int distance, int... path) {
    int freshness = sequence(destination) + inflation;
    for (int at = path.length - 1, hops = distance; at > 0; at--, hops++) {
      send(
          path[at],
          path[at],
          path[at - 1],
          REPLY | hops,
          ipv4(destination),
          freshness,
          ipv4(path[0]),
          LIFETIME_MILLIS);
    }
  }

  public void routeError(int node, int destination) {
    send(node, node, EVERYONE, ERROR, ipv4(destination), sequence(destination));
  }

  /** Starts a node's sequence number anew, as a reboot does. */
  public void numberFrom(int node, int sequence) {
    sequences.put(node, sequence);
  }

  private int sequence(int node) {
    return sequences.getOrDefault(node, 0);
  }

  private void send(int from, int name, int to, int... words) {
    mesh.tell(from, name, to, PORT, Captures.ints(BIG_ENDIAN, words));
  }
}
