package io.hopwarden.protocol;

import java.util.HexFormat;

/** A link or network address of up to 128 bits, right-aligned in {@code high} and {@code low}. */
public record Address(Kind kind, long high, long low) implements Comparable<Address> {
  /** Stands for an address that the input does not give. */
  public static final Address NONE = new Address(Kind.NONE, 0, 0);

  /** The interface identifier that a short address is added to (RFC 6282, section 3.2.2). */
  public static final long SHORT_INTERFACE_ID = 0xff_fe00_0000L;

  /** The bit that tells an EUI-64 from its interface identifier (RFC 4291, appendix A). */
  private static final long UNIVERSAL = 1L << 57;

  static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  /** The families of address. */
  public enum Kind {
    NONE(0),
    MAC(48),
    /** A simulator's number for a node, which is both its link and its network address. */
    NODE(32),
    IPV4(32),
    IPV6(128),
    /** An extended 802.15.4 address. */
    EUI64(64),
    /** A short 802.15.4 address. */
    SHORT(16),
    /** The last half of a routable IPv6 address, whose prefix 6LoWPAN left out. */
    INTERFACE_ID(64);

    public final int bits;

    Kind(int bits) {
      this.bits = bits;
    }
  }

  public static Address mac(long bits) {
    return new Address(Kind.MAC, 0, bits);
  }

  public static Address ipv4(int bits) {
    return new Address(Kind.IPV4, 0, Integer.toUnsignedLong(bits));
  }

  public static Address ipv6(long high, long low) {
    return new Address(Kind.IPV6, high, low);
  }

  /** All ones stands for every node. */
  public static Address node(int number) {
    return new Address(Kind.NODE, 0, Integer.toUnsignedLong(number));
  }

  /** Whether it can name the sender or receiver of one hop. */
  public boolean isLink() {
    return kind == Kind.MAC || kind == Kind.NODE || isLowPower();
  }

  public boolean known() {
    return kind != Kind.NONE;
  }

  /** Whether this names many receivers: multicast, or the all-ones broadcast address. */
  public boolean isGroup() {
    if (kind == Kind.MAC) {
      return (low >>> 40 & 1) == 1;
    }
    if (kind == Kind.SHORT) {
      return low == 0xffff;
    }
    if (kind == Kind.NODE) {
      return (int) low == -1;
    }
    return kind == Kind.IPV4 ? low >>> 28 >= 0xe : high >>> 56 == 0xff;
  }

  /** Whether this is an 802.15.4 address. */
  public boolean isLowPower() {
    return kind == Kind.EUI64 || kind == Kind.SHORT;
  }

  /** The last half of an IPv6 address, or of those that an 802.15.4 address gives rise to. */
  public long interfaceId() {
    return kind == Kind.EUI64
        ? low ^ UNIVERSAL
        : kind == Kind.SHORT ? SHORT_INTERFACE_ID | low : low;
  }

  /** The 802.15.4 address that gives rise to this interface identifier. */
  public static Address lowPower(long interfaceId) {
    return (interfaceId & ~0xffffL) == SHORT_INTERFACE_ID
        ? new Address(Kind.SHORT, 0, interfaceId & 0xffff)
        : new Address(Kind.EUI64, 0, interfaceId ^ UNIVERSAL);
  }

  /** Whether routers may pass on packets from or to this address (RFC 3927, RFC 4291). */
  public boolean isRoutable() {
    return switch (kind) {
      case NONE -> false;
      case MAC, NODE, EUI64, SHORT, INTERFACE_ID -> !isGroup();
      case IPV4 -> low >>> 24 != 0 && low >>> 24 != 127 && low >>> 16 != 0xa9fe && !isGroup();
      case IPV6 -> high != 0 && high >>> 54 != 0x3fa && !isGroup();
    };
  }

  /** This address with all but its first {@code length} bits cleared. */
  public Address prefix(int length) {
    int cleared = kind.bits - length;
    if (cleared <= 0) {
      return this;
    }
    return cleared >= Long.SIZE
        ? new Address(kind, cleared >= 2 * Long.SIZE ? 0 : high & -1L << (cleared - Long.SIZE), 0)
        : new Address(kind, high, low & -1L << cleared);
  }

  /** The address folded into 64 bits, for keys. */
  public long fold() {
    return high * GOLDEN_RATIO + low + ((long) kind.bits << 56);
  }

  @Override
  public boolean equals(Object other) {
    return this == other
        || (other instanceof Address that
            && low == that.low
            && high == that.high
            && kind == that.kind);
  }

  @Override
  public int hashCode() {
    // Cooja repeats a node's number in both halves of its address, so they must not cancel.
    return (int) ((fold() * GOLDEN_RATIO) >>> Integer.SIZE);
  }

  @Override
  public int compareTo(Address other) {
    if (kind != other.kind) {
      return kind.compareTo(other.kind);
    }
    return high != other.high
        ? Long.compareUnsigned(high, other.high)
        : Long.compareUnsigned(low, other.low);
  }

  /** Lower-case hex with colons, dotted decimal, or the form of RFC 5952. */
  @Override
  public String toString() {
    return switch (kind) {
      case NONE -> "unknown";
      case MAC, EUI64, SHORT -> linkText();
      case NODE -> Long.toString(low);
      case IPV4 ->
          (low >>> 24) + "." + (low >>> 16 & 255) + "." + (low >>> 8 & 255) + "." + (low & 255);
      case IPV6, INTERFACE_ID -> ipv6Text();
    };
  }

  private String linkText() {
    HexFormat hex = HexFormat.of();
    return HexFormat.ofDelimiter(":").formatHex(hex.parseHex(hex.toHexDigits(low, kind.bits / 4)));
  }

  private String ipv6Text() {
    var groups = new StringBuilder(":");
    for (int i = 0; i < 8; i++) {
      groups
          .append(Long.toHexString((i < 4 ? high : low) >>> (48 - 16 * (i % 4)) & 0xffff))
          .append(':');
    }
    for (int zeros = 8; zeros >= 2; zeros--) {
      int at = groups.indexOf(":" + "0:".repeat(zeros));
      if (at >= 0) {
        int end = at + 1 + 2 * zeros;
        return groups.substring(Math.min(1, at), at)
            + "::"
            + groups.substring(end, Math.max(end, groups.length() - 1));
      }
    }
    return groups.substring(1, groups.length() - 1);
  }
}
