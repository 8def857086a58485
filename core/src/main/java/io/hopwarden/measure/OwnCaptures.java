package io.hopwarden.measure;

import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which vantage points are a node's own radio. Such a capture gives a signal strength for every
 * frame but those of one sender, which is the node itself.
 */
final class OwnCaptures {
  private static final class Capture {
    Address owner = Address.NONE;
    boolean shared;
  }

  private final List<Capture> captures = new ArrayList<>();

  /** How many captures are each radio's own. */
  private final Map<Address, Integer> owned = new HashMap<>();

  /** Says whether the vantage point sent this frame, as far as can be told from the frame. */
  boolean sentHere(Transmission heard) {
    while (captures.size() <= heard.vantage) {
      captures.add(new Capture());
    }
    boolean sent = heard.powerDbm == UNKNOWN;
    if (sent && heard.sequence != UNKNOWN) {
      Capture capture = captures.get(heard.vantage);
      if (!capture.shared && !capture.owner.equals(heard.sender)) {
        capture.shared = capture.owner.known();
        Address owner = capture.shared ? capture.owner : heard.sender;
        owned.merge(owner, capture.shared ? -1 : 1, Integer::sum);
        capture.owner = owner;
      }
    }
    return sent;
  }

  boolean has(Address radio) {
    return owned.getOrDefault(radio, 0) > 0;
  }

  /** Whether these radios have a capture each, and there is no other. */
  boolean areExactly(List<Address> radios) {
    return captures.size() == radios.size() && radios.stream().allMatch(this::has);
  }
}
