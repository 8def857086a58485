package io.hopwarden.measure;

import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.ArrayList;
import java.util.List;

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

  /** Says whether the vantage point sent this frame, as far as can be told from the frame. */
  boolean sentHere(Transmission heard) {
    while (captures.size() <= heard.vantage) {
      captures.add(new Capture());
    }
    boolean sent = heard.powerDbm == UNKNOWN;
    if (sent && heard.sequence != UNKNOWN) {
      Capture capture = captures.get(heard.vantage);
      capture.shared |= capture.owner.known() && !capture.owner.equals(heard.sender);
      capture.owner = heard.sender;
    }
    return sent;
  }

  boolean has(Address radio) {
    return captures.stream().anyMatch(capture -> !capture.shared && capture.owner.equals(radio));
  }

  /** Whether these radios have a capture each, and there is no other. */
  boolean areExactly(List<Address> radios) {
    return captures.size() == radios.size() && radios.stream().allMatch(this::has);
  }
}
