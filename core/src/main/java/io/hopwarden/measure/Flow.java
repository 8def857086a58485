package io.hopwarden.measure;

import io.hopwarden.protocol.Address;
import java.util.Comparator;

/** The data packets from one network address to another. */
public record Flow(Address source, Address destination) implements Comparable<Flow> {
  private static final Comparator<Flow> ORDER =
      Comparator.comparing(Flow::source).thenComparing(Flow::destination);

  @Override
  public int compareTo(Flow other) {
    return ORDER.compare(this, other);
  }
}
