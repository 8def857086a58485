package io.hopwarden.protocol;

import static io.hopwarden.protocol.Address.GOLDEN_RATIO;

import io.hopwarden.capture.Wire;
import io.hopwarden.protocol.Address.Kind;
import java.util.Arrays;

/** Reads addresses and reuses those seen lately, so that decoding makes no garbage. */
public final class AddressCache {
  private static final int SLOT_BITS = 14;

  private final Address[] slots = new Address[1 << SLOT_BITS];

  public AddressCache() {
    Arrays.fill(slots, Address.NONE);
  }

  public Address mac(byte[] bytes, int at) {
    return find(Kind.MAC, 0, Wire.u48(bytes, at));
  }

  public Address ipv4(byte[] bytes, int at) {
    return find(Kind.IPV4, 0, Wire.u32(bytes, at));
  }

  public Address ipv6(byte[] bytes, int at) {
    return find(Kind.IPV6, Wire.i64(bytes, at), Wire.i64(bytes, at + Long.BYTES));
  }

  public Address node(int number) {
    return find(Kind.NODE, 0, Integer.toUnsignedLong(number));
  }

  public Address find(Kind kind, long high, long low) {
    int slot = (int) (((high * GOLDEN_RATIO + low) * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
    Address found = slots[slot];
    if (found.low() != low || found.high() != high || found.kind() != kind) {
      found = new Address(kind, high, low);
      slots[slot] = found;
    }
    return found;
  }
}
