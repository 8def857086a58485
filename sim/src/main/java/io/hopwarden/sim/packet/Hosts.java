package io.hopwarden.sim.packet;

import io.hopwarden.protocol.Address;

/** The addresses of a host number: host 0 is 00:00:00:00:00:01 and 10.1.0.1. */
public final class Hosts {
  /** The broadcast address, of either layer. */
  public static final int ALL = -1;

  /** How many hosts 10.1.0.0/16 has room for. */
  public static final int LIMIT = 65_534;

  private static final int SUBNET = 0x0a01_0000;

  private Hosts() {}

  public static Address mac(int host) {
    return Address.mac(macBits(host));
  }

  public static Address ip(int host) {
    return Address.ipv4(ipBits(host));
  }

  /** The host with this link or network address, or {@link #ALL} if none could have it. */
  public static int of(Address address) {
    int host = (int) (address.low() & 0xffff) - 1;
    return address.equals(mac(host)) || address.equals(ip(host)) ? host : ALL;
  }

  static long macBits(int host) {
    return host == ALL ? 0xffff_ffff_ffffL : host + 1L;
  }

  static int ipBits(int host) {
    return host == ALL ? 0xffff_ffff : SUBNET + host + 1;
  }
}
