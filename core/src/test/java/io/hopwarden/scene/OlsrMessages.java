package io.hopwarden.scene;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.shorts;
import static java.nio.ByteOrder.BIG_ENDIAN;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Sends the messages of RFC 3626, each valid for 6 s. */
public final class OlsrMessages {
  private static final int PORT = 698;
  private static final int HELLO = 1;
  private static final int TOPOLOGY = 2;
  private static final int INTERFACES = 3;
  private static final int NETWORKS = 4;
  private static final int SYMMETRIC = 6;
  private static final int SIX_SECONDS = 0x86;

  private final Mesh mesh;
  private final Map<Integer, Integer> sequences = new HashMap<>();

  OlsrMessages(Mesh mesh) {
    this.mesh = mesh;
  }

  void hello(int node) {
    byte[] neighbours = addresses(mesh.neighbours(node));
    byte[] link = shorts(BIG_ENDIAN, SYMMETRIC << 8, 4 + neighbours.length);
    send(node, HELLO, join(hex("0000 05 03"), link, neighbours));
    send(node, TOPOLOGY, join(new byte[4], neighbours));
  }

  public void otherInterface(int node, int name) {
    send(node, INTERFACES, addresses(name));
  }

  public void defaultRoute(int node) {
    send(node, NETWORKS, new byte[2 * addresses(node).length]);
  }

  private byte[] addresses(int... nodes) {
    return join(
        Arrays.stream(nodes)
            .mapToObj(node -> Datagram.address(node, mesh.ipv6))
            .toArray(byte[][]::new));
  }

  private void send(int node, int type, byte[] body) {
    int sequence = sequences.merge(node, 1, Integer::sum);
    byte[] rest = join(addresses(node), shorts(BIG_ENDIAN, 1 << 8, sequence), body);
    byte[] headers =
        shorts(BIG_ENDIAN, 8 + rest.length, sequence, type << 8 | SIX_SECONDS, 4 + rest.length);
    mesh.tell(node, node, Datagram.EVERYONE, PORT, join(headers, rest));
  }
}
