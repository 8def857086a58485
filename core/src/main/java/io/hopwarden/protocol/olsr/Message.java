package io.hopwarden.protocol.olsr;

import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingFacts;
import java.nio.ByteBuffer;

/** One message (RFC 3626, sections 5.1, 6.1, 9.1 and 12.1), read in place. */
final class Message {
  private static final int HELLO = 1;
  private static final int TOPOLOGY = 2;
  private static final int INTERFACES = 3;
  private static final int NETWORKS = 4;
  private static final int QUALITY_HELLO = 201;
  private static final int QUALITY_TOPOLOGY = 202;

  private static final int VALIDITY = 1;
  private static final int ORIGINATOR = 4;
  private static final int HOP_COUNT_FROM_END = 3;
  private static final int HELLO_INTERVAL = 2;
  private static final int BODY_HEADER = 4;
  private static final int LINK_SIZE = 2;
  private static final int LINK_HEADER = 4;
  private static final int QUALITY_LENGTH = 4;
  private static final double BEST_QUALITY = 255;

  /** A changed link may be announced early (section 9.3), so there is no tight limit. */
  private static final int MOST_HELLOS = 4;

  private final ByteBuffer bytes;
  private final Address.Kind family;
  private final int width;
  private final int body;
  private final Address originator;

  Message(ByteBuffer bytes, Address.Kind family) {
    this.bytes = bytes;
    this.family = family;
    width = family.bits / Byte.SIZE;
    body = headerLength(family);
    originator = address(ORIGINATOR);
  }

  static int headerLength(Address.Kind family) {
    return 8 + family.bits / Byte.SIZE;
  }

  boolean greets() {
    int type = Byte.toUnsignedInt(bytes.get(0));
    return type == HELLO || type == QUALITY_HELLO;
  }

  void read(RoutingFacts facts) {
    boolean own = bytes.get(body - HOP_COUNT_FROM_END) == 0;
    int type = Byte.toUnsignedInt(bytes.get(0));
    int entry = width + (type >= QUALITY_HELLO ? QUALITY_LENGTH : 0);
    if (greets()) {
      hello(entry, facts);
    } else if (type == TOPOLOGY || type == QUALITY_TOPOLOGY) {
      for (int at = body + BODY_HEADER; at + entry <= bytes.limit(); at += entry) {
        facts.link(originator, address(at), duration(VALIDITY));
      }
    } else if (type == INTERFACES && own) {
      for (int at = body; at + width <= bytes.limit(); at += width) {
        facts.otherInterface(address(at));
      }
    } else if (type == NETWORKS && own) {
      for (int at = body; at + 2 * width <= bytes.limit(); at += 2 * width) {
        facts.exit(address(at), prefixLength(at + width));
      }
    }
  }

  private void hello(int entry, RoutingFacts facts) {
    if (body + BODY_HEADER > bytes.limit()) {
      return;
    }
    facts.router(originator);
    facts.hello(originator, duration(body + HELLO_INTERVAL), MOST_HELLOS);
    for (int link = body + BODY_HEADER; link + LINK_HEADER <= bytes.limit(); ) {
      int size = bytes.getChar(link + LINK_SIZE);
      int end = Math.min(link + size, bytes.limit());
      // The link code's upper pair of bits is 1 or 2 for a symmetric neighbour (section 18.6).
      int neighbourType = bytes.get(link) >> 2 & 3;
      boolean symmetric = neighbourType == 1 || neighbourType == 2;
      for (int at = link + LINK_HEADER; at + entry <= end; at += entry) {
        double quality = entry > width ? Byte.toUnsignedInt(bytes.get(at + width)) : BEST_QUALITY;
        facts.neighbour(address(at), symmetric ? 1 - quality / BEST_QUALITY : 1);
        facts.link(originator, address(at), symmetric ? duration(VALIDITY) : 0);
      }
      link += Math.max(size, LINK_HEADER);
    }
  }

  /** Only a mask's leading ones count: olsrd puts a gateway's speeds in a default route's mask. */
  private int prefixLength(int mask) {
    int ones = 0;
    while (ones < family.bits
        && (bytes.get(mask + ones / Byte.SIZE) & (0x80 >> (ones % Byte.SIZE))) != 0) {
      ones++;
    }
    return ones;
  }

  private Address address(int at) {
    return family == Address.Kind.IPV4
        ? Address.ipv4(bytes.getInt(at))
        : Address.ipv6(bytes.getLong(at), bytes.getLong(at + Long.BYTES));
  }

  /** A time as four bits of mantissa and four of exponent (section 18.3). */
  private long duration(int at) {
    int code = Byte.toUnsignedInt(bytes.get(at));
    return (SECOND / 256 * (16 + (code >> 4))) << (code & 15);
  }
}
