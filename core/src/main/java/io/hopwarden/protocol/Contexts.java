package io.hopwarden.protocol;

import io.hopwarden.protocol.Address.Kind;
import java.util.Arrays;

/** The prefixes that 6LoWPAN leaves out, as routers announce them (RFC 6775, section 4.2). */
public final class Contexts {
  private static final int ROUTER_ADVERTISEMENT = 134 << Byte.SIZE;
  private static final int TIMERS_LENGTH = 8;
  private static final int OPTION_UNIT = 8;
  private static final int CONTEXT_OPTION = 34;
  private static final int LIFETIME_END = 4;
  private static final int ID = 0xf;

  private final Address[] prefixes = new Address[ID + 1];
  private final int[] lengths = new int[ID + 1];

  Contexts() {
    Arrays.fill(prefixes, Address.NONE);
  }

  /** The address with this identifier; the identifier alone if the context was never announced. */
  public Address complete(int context, long identifier, AddressCache addresses) {
    Address prefix = prefixes[context];
    if (!prefix.known()) {
      return addresses.find(Kind.INTERFACE_ID, 0, identifier);
    }
    long covered = Address.ipv6(0, identifier).prefix(lengths[context]).low();
    return addresses.find(Kind.IPV6, prefix.high(), prefix.low() | (identifier ^ covered));
  }

  /** Takes the contexts of a packet, if it is a router advertisement. */
  public void learn(Transmission packet) {
    if (packet.icmpType != ROUTER_ADVERTISEMENT) {
      return;
    }
    int end = packet.payloadOffset + packet.payloadCaptured;
    for (int at = packet.payloadOffset + TIMERS_LENGTH; end - at >= OPTION_UNIT; ) {
      var option = new Fields(packet.frame.bytes, at, end);
      int type = option.u8();
      at += Math.max(1, option.u8()) * OPTION_UNIT;
      option.limit(at);
      if (type == CONTEXT_OPTION && at <= end) {
        int length = option.u8();
        int id = option.u8() & ID;
        option.skip(LIFETIME_END);
        lengths[id] = length;
        prefixes[id] =
            Address.ipv6(option.number(Long.BYTES), option.number(Long.BYTES)).prefix(length);
      }
    }
  }
}
