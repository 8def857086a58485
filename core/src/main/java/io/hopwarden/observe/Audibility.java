package io.hopwarden.observe;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Earshot;
import org.jspecify.annotations.Nullable;

/** Tells a protocol's rules how well the radios are heard. */
record Audibility(Network network) implements Earshot {
  /** Where frames are not numbered, we cannot tell: a switch shows a node's broadcasts alone. */
  private static final double UNNUMBERED = 0.1;

  @Override
  public Address node(Address address) {
    Radio radio = address.isLink() ? network.find(address) : network.ownerOf(address);
    return radio == null || radio.hearing.frames == 0 ? Address.NONE : radio.address;
  }

  @Override
  public boolean missedNothing(Address node, long sinceNanos) {
    Radio radio = network.find(node);
    return radio != null
        && radio.hearing.exact()
        && !radio.hearing.gaps.overlaps(sinceNanos, network.now);
  }

  @Override
  public double missedShare(Address node) {
    return missedShare(network.find(node));
  }

  private static double missedShare(@Nullable Radio radio) {
    if (radio == null || radio.hearing.frames == 0) {
      return 1;
    }
    return Math.max(radio.hearing.overdueShare(), radio.hearing.exact() ? 0 : UNNUMBERED);
  }

  @Override
  public double worstMissedShare() {
    return network.radios().stream()
        .filter(Coverage::listed)
        .mapToDouble(Audibility::missedShare)
        .max()
        .orElse(1);
  }
}
