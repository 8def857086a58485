package io.hopwarden.protocol.babel;

import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingFacts;
import java.nio.ByteBuffer;

/** Reads the TLVs of one packet, in which each may set defaults for the next (section 4.5). */
final class TlvParser {
  static final int HELLO = 4;
  private static final int I_HEARD_YOU = 5;
  private static final int ROUTER_ID = 6;
  private static final int NEXT_HOP = 7;
  static final int UPDATE = 8;

  private static final int WILDCARD = 0;
  private static final int IPV4 = 1;
  private static final int IPV6 = 2;
  private static final int LINK_LOCAL = 3;
  private static final int IPV4_VIA_IPV6 = 4;
  private static final long LINK_LOCAL_PREFIX = 0xfe80L << 48;

  private static final int HELLO_UNICAST = 0x8000;
  private static final int HELLO_SEQUENCE = 2;
  private static final int HELLO_INTERVAL = 4;
  private static final int HELLO_LENGTH = 6;
  private static final int RECEIVE_COST = 2;
  private static final int HEARD_ADDRESS = 6;
  private static final int ID = 2;
  private static final int NEXT_HOP_ADDRESS = 2;
  private static final int UPDATE_FLAGS = 1;
  private static final int PREFIX_LENGTH = 2;
  private static final int OMITTED = 3;
  private static final int METRIC = 8;
  private static final int PREFIX = 10;
  private static final int SETS_DEFAULT_PREFIX = 0x80;
  private static final int SETS_ROUTER_ID = 0x40;

  private static final int INFINITY = 0xffff;
  private static final long CENTISECOND = 10 * MILLISECOND;

  /** The cost of a radio link that loses nothing (appendix A.2.2). */
  private static final double LOSSLESS_COST = 256;

  /** Unscheduled HELLOs are allowed (section 3.4.1), so there is no tight limit. */
  private static final int MOST_HELLOS = 4;

  private final Address source;
  private final RoutingFacts facts;
  private final byte[][] defaultPrefixes = new byte[IPV4_VIA_IPV6 + 1][16];
  private Address routerId = Address.NONE;

  TlvParser(Address source, RoutingFacts facts) {
    this.source = source;
    this.facts = facts;
  }

  void read(ByteBuffer body, int type) {
    if (type == HELLO && body.limit() >= HELLO_LENGTH && (body.getChar(0) & HELLO_UNICAST) == 0) {
      facts.counted(body.getChar(HELLO_SEQUENCE));
      facts.hello(source, body.getChar(HELLO_INTERVAL) * CENTISECOND, MOST_HELLOS);
    } else if (type == I_HEARD_YOU && address(body, HEARD_ADDRESS).known()) {
      int cost = body.getChar(RECEIVE_COST);
      double loss = cost == INFINITY ? 1 : Math.max(0, 1 - LOSSLESS_COST / cost);
      facts.neighbour(address(body, HEARD_ADDRESS), loss);
    } else if (type == ROUTER_ID && body.limit() >= ID + Long.BYTES) {
      routerId = Address.ipv6(0, body.getLong(ID));
    } else if (type == NEXT_HOP && address(body, NEXT_HOP_ADDRESS).known()) {
      facts.address(address(body, NEXT_HOP_ADDRESS));
    } else if (type == UPDATE && body.limit() >= PREFIX) {
      update(body);
    }
  }

  private void update(ByteBuffer body) {
    int encoding = Byte.toUnsignedInt(body.get(0));
    int metric = body.getChar(METRIC);
    if (encoding == WILDCARD && metric == INFINITY) {
      facts.noRoute(Address.NONE, 0);
    }
    int length = Byte.toUnsignedInt(body.get(PREFIX_LENGTH));
    int omitted = Byte.toUnsignedInt(body.get(OMITTED));
    int given = (length + 7) / Byte.SIZE - omitted;
    int width = width(encoding);
    if (width == 0 || encoding == LINK_LOCAL || given < 0) {
      return;
    }
    if (omitted + given > width || PREFIX + given > body.limit()) {
      return;
    }
    byte[] bytes = new byte[defaultPrefixes[encoding].length];
    System.arraycopy(defaultPrefixes[encoding], 0, bytes, 0, omitted);
    body.get(PREFIX, bytes, omitted, given);
    Address prefix = address(encoding, ByteBuffer.wrap(bytes), 0).prefix(length);
    if ((body.get(UPDATE_FLAGS) & SETS_DEFAULT_PREFIX) != 0) {
      defaultPrefixes[encoding] = bytes;
    }
    if ((body.get(UPDATE_FLAGS) & SETS_ROUTER_ID) != 0) {
      routerId = Address.ipv6(0, prefix.low());
    }
    announce(prefix, length, metric);
  }

  private void announce(Address prefix, int length, int metric) {
    if (metric == INFINITY) {
      facts.noRoute(prefix, length);
      return;
    }
    if (metric == 0) {
      facts.router(routerId);
      facts.exit(prefix, length);
    }
    facts.distance(prefix, metric);
  }

  /** The whole address at this place, in the encoding that the body's first byte names. */
  private static Address address(ByteBuffer body, int at) {
    int encoding = body.limit() > at ? body.get(0) : WILDCARD;
    boolean whole = width(encoding) > 0 && at + width(encoding) <= body.limit();
    return whole ? address(encoding, body, at) : Address.NONE;
  }

  private static Address address(int encoding, ByteBuffer bytes, int at) {
    return switch (width(encoding)) {
      case Integer.BYTES -> Address.ipv4(bytes.getInt(at));
      case Long.BYTES -> Address.ipv6(LINK_LOCAL_PREFIX, bytes.getLong(at));
      default -> Address.ipv6(bytes.getLong(at), bytes.getLong(at + Long.BYTES));
    };
  }

  private static int width(int encoding) {
    return switch (encoding) {
      case IPV4, IPV4_VIA_IPV6 -> Integer.BYTES;
      case IPV6 -> 2 * Long.BYTES;
      case LINK_LOCAL -> Long.BYTES;
      default -> 0;
    };
  }
}
