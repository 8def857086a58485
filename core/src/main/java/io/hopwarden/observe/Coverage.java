package io.hopwarden.observe;

import io.hopwarden.observe.Radio.Proof;
import io.hopwarden.protocol.Address;
import java.util.ArrayList;
import java.util.List;

/**
 * How well one radio was heard.
 *
 * @param frames how many transmissions of its own were heard
 * @param missed the share of them that we know we missed lately
 * @param overheard whether we would hear it send a packet to any neighbour
 * @param multiHop whether any node at all was handed a packet to relay
 */
public record Coverage(
    long frames, double missed, boolean encrypted, boolean overheard, boolean multiHop) {

  /** Whether it was heard of often enough not to be a damaged frame. */
  public static boolean listed(Radio radio) {
    return radio.mentions > 1;
  }

  public static Coverage of(Radio radio, Network network) {
    return new Coverage(
        radio.hearing.frames,
        radio.hearing.missed.value(),
        radio.encrypted > radio.packetsSent,
        radio.hearing.numbered() || network.vantages.overhear(radio),
        network.handovers > 0);
  }

  /**
   * The network addresses that it showed best to be its own. Of an accused radio, none that another
   * one claims too.
   */
  public static List<Address> addresses(Radio radio, Network network, boolean accused) {
    List<Address> own = new ArrayList<>();
    radio.addresses.forEach(
        (address, proof) -> {
          boolean best =
              proof == Proof.USED
                  || radio.addresses.entrySet().stream()
                      .noneMatch(
                          other ->
                              other.getKey().kind() == address.kind()
                                  && other.getKey().isRoutable() == address.isRoutable()
                                  && (other.getValue().compareTo(proof) > 0
                                      || (accused
                                          && other.getValue() == proof
                                          && !other.getKey().equals(address))));
          Host host = network.host(address);
          if (best
              && !(accused && host.contested && (host.owner != radio || proof != Proof.USED))) {
            own.add(address);
          }
        });
    own.sort(null);
    return own;
  }
}
