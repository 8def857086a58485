package io.hopwarden.defence;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.DefencePorts;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Kind;
import io.hopwarden.protocol.TransmissionSink;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Keeps from a detector what the defence itself causes. Data from or for an isolated node is shown
 * as a bare frame, so nobody is blamed for dropping it, and its frames count as not received. Its
 * routing messages stay in view: if they were hidden, a node that repeats one of its lies would
 * seem to have made it up.
 */
final class Veil {
  private static final int AODV_PORT = 654;

  private final Set<Address> isolated = new HashSet<>();

  void cover(List<Address> addresses) {
    isolated.addAll(addresses);
  }

  void uncover(List<Address> addresses) {
    addresses.forEach(isolated::remove);
  }

  void show(Transmission heard, TransmissionSink detector) {
    if (heard.kind == Kind.PACKET && hides(heard)) {
      heard.kind = Kind.OTHER;
      detector.accept(heard);
      heard.kind = Kind.PACKET;
    } else if (heard.kind != Kind.ACK || isolated.isEmpty() || !isolated.contains(heard.receiver)) {
      detector.accept(heard);
    }
  }

  private boolean hides(Transmission packet) {
    if (DefencePorts.carry(packet)) {
      return true;
    }
    return packet.destinationPort != AODV_PORT
        && !isolated.isEmpty()
        && (isolated.contains(packet.sender) || isolated.contains(packet.destination));
  }
}
