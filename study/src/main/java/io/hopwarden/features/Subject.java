package io.hopwarden.features;

import io.hopwarden.observe.Coverage;
import io.hopwarden.observe.Network;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import java.util.List;
import java.util.stream.Stream;

/** The node that windows are about: one link address. There is one instance for each. */
public final class Subject {
  final Radio radio;
  private final Network network;
  boolean kept;

  Subject(Radio radio, Network network) {
    this.radio = radio;
    this.network = network;
  }

  /** Its link address, or its network address where the input has no link layer. */
  public Address address() {
    return radio.address();
  }

  /** The network addresses that it has shown so far; if accused, only those beyond doubt. */
  public List<Address> networkAddresses(boolean accused) {
    return network.addressesOf(radio, accused);
  }

  /** The first of those that can be routed to, IPv4 before IPv6; else empty. */
  String ip() {
    return Stream.of(true, false)
        .flatMap(strictly -> networkAddresses(strictly).stream())
        .filter(Address::isRoutable)
        .map(Address::toString)
        .findFirst()
        .orElse("");
  }

  /** How well it has been heard so far. */
  public Coverage coverage() {
    return Coverage.of(radio, network);
  }

  /** Whether it is cut off. */
  public boolean isolated() {
    return network.isolated(radio, network.now());
  }

  /** Keeps it from being forgotten when there are too many nodes. */
  public void keep() {
    kept = true;
  }

  /** Whether it was forgotten, so that it will have no more windows. */
  public boolean forgotten() {
    return !(radio.conduct() instanceof Recorder);
  }
}
