package io.hopwarden.detect;

import io.hopwarden.protocol.Transmission;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a sensor reading lies in a packet.
 *
 * @param offset in bytes from the start of the UDP or TCP payload
 * @param port the destination port of the packets that hold one; if empty, all data packets do
 */
public record Readings(int offset, Type type, ByteOrder order, OptionalInt port) {
  /** How a user writes a layout. */
  public static final String SYNTAX = "OFFSET:TYPE[:PORT]";

  private static final int LARGEST = 65_535;
  private static final Pattern LAYOUT =
      Pattern.compile("(\\d{1,9}):([uif](?:8|16|32|64))(be|le)?(?::(\\d{1,9}))?");

  /** Unsigned, signed and IEEE 754 numbers, by their bits. */
  public enum Type {
    U8,
    I8,
    U16,
    I16,
    U32,
    I32,
    F32,
    F64;

    boolean integral() {
      return this != F32 && this != F64;
    }

    public int bytes() {
      return switch (this) {
        case U8, I8 -> 1;
        case U16, I16 -> 2;
        case U32, I32, F32 -> 4;
        case F64 -> 8;
      };
    }
  }

  public Readings {
    if (offset < 0 || offset > LARGEST) {
      throw new IllegalArgumentException("a reading's offset must be from 0 to " + LARGEST);
    }
    if (port.orElse(1) < 1 || port.orElse(1) > LARGEST) {
      throw new IllegalArgumentException("a reading's port must be from 1 to " + LARGEST);
    }
  }

  /** Reads a layout such as {@code 12:f32} or {@code 4:i16le:5683}. Big-endian is the default. */
  public static Readings parse(String text) {
    Matcher parts = LAYOUT.matcher(text.replaceAll("\\s", "").toLowerCase(Locale.ROOT));
    if (parts.matches()) {
      for (Type type : Type.values()) {
        if (type.name().equalsIgnoreCase(parts.group(2))) {
          return new Readings(
              Integer.parseInt(parts.group(1)),
              type,
              "le".equals(parts.group(3)) ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN,
              parts.group(4) == null
                  ? OptionalInt.empty()
                  : OptionalInt.of(Integer.parseInt(parts.group(4))));
        }
      }
    }
    throw new IllegalArgumentException(
        "a reading is given as "
            + SYNTAX
            + ", such as 12:f32 or 4:i16le:5683; the types are u8, i8, u16, i16, u32, i32, f32 and"
            + " f64, with le for little-endian");
  }

  /** Whether a reading was captured in this packet. */
  public boolean in(Transmission packet) {
    return packet.destinationPort != Transmission.UNKNOWN
        && packet.destinationPort == port.orElse(packet.destinationPort)
        && packet.payloadCaptured >= offset + type.bytes();
  }

  /** The reading of a packet that holds one. */
  public double of(Transmission packet) {
    ByteBuffer bytes = ByteBuffer.wrap(packet.frame.bytes).order(order);
    int at = packet.payloadOffset + offset;
    return switch (type) {
      case U8 -> Byte.toUnsignedInt(bytes.get(at));
      case I8 -> bytes.get(at);
      case U16 -> bytes.getChar(at);
      case I16 -> bytes.getShort(at);
      case U32 -> (double) Integer.toUnsignedLong(bytes.getInt(at));
      case I32 -> bytes.getInt(at);
      case F32 -> bytes.getFloat(at);
      case F64 -> bytes.getDouble(at);
    };
  }

  /** The form that {@link #parse} reads. */
  @Override
  public String toString() {
    return offset
        + ":"
        + type.name().toLowerCase(Locale.ROOT)
        + (order.equals(ByteOrder.LITTLE_ENDIAN) ? "le" : "")
        + (port.isPresent() ? ":" + port.getAsInt() : "");
  }
}
