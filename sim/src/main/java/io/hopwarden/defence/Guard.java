package io.hopwarden.defence;

import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.defence.Notice.Alert;
import io.hopwarden.defence.Notice.Trust;
import io.hopwarden.protocol.DefencePorts;
import io.hopwarden.sim.Node;
import io.hopwarden.sim.Simulation;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * The defence on one node, for as long as that is honest. It obeys each notice and broadcasts it
 * once more, so a notice needs no route, which an attacker might hold.
 */
final class Guard {
  final Node node;
  final Blocklist blocklist;
  private final Simulation simulation;
  private final long turnsNanos;
  private final Set<Integer> seen = new HashSet<>();
  private final BitSet trusted = new BitSet();
  private char announced;

  Guard(Simulation simulation, Node node) {
    this.simulation = simulation;
    this.node = node;
    turnsNanos = simulation.turnsNanos(node.index());
    blocklist = new Blocklist(simulation);
    blocklist.onChange(other -> node.ignore(other.index()), other -> node.release(other.index()));
    node.listen(DefencePorts.NOTICES, (from, bytes) -> receive(bytes));
  }

  boolean running() {
    return node.alive() && simulation.nowNanos() < turnsNanos;
  }

  /** Floods a notice, under this node's number and a count that together tell copies apart. */
  void announce(Notice notice) {
    byte[] body = notice.bytes();
    var packet = ByteBuffer.allocate(Integer.BYTES + body.length);
    receive(packet.putChar((char) node.index()).putChar(announced++).put(body).array());
  }

  private void receive(byte[] packet) {
    var in = ByteBuffer.wrap(packet);
    if (!running() || !seen.add(in.getInt())) {
      return;
    }
    Notice notice = Notice.read(in);
    if (notice instanceof Alert alert && alert.accused() != node.index()) {
      blocklist.block(alert.accused(), alert.millis() * MILLISECOND);
    } else if (notice instanceof Trust trust) {
      obey(trust);
    }
    node.broadcast(DefencePorts.NOTICES, packet);
  }

  void obey(Trust trust) {
    trusted.clear(trust.first(), trust.first() + Trust.NODES);
    trust.trusted().stream().forEach(bit -> trusted.set(trust.first() + bit));
    node.prefer(neighbour -> trusted.isEmpty() || trusted.get(neighbour));
  }
}
