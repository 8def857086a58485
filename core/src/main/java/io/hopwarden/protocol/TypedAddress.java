package io.hopwarden.protocol;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads an address as people and other programs write it. */
public final class TypedAddress {
  private static final Pattern MAC_BYTES =
      Pattern.compile("(\\p{XDigit}{1,2}[:-]){5}\\p{XDigit}{1,2}");
  private static final Pattern EUI64 = Pattern.compile("(\\p{XDigit}{2}[:-]){7}\\p{XDigit}{2}");
  private static final Pattern SHORT =
      Pattern.compile("\\p{XDigit}{2}:\\p{XDigit}{2}|0x\\p{XDigit}{4}");
  private static final Pattern MAC_WORDS =
      Pattern.compile("(\\p{XDigit}{4}[.-]?){2}\\p{XDigit}{4}");
  private static final Pattern IPV4 =
      Pattern.compile("((25[0-5]|2[0-4]\\d|[01]?\\d?\\d)(\\.(?!$)|$)){4}");

  private TypedAddress() {}

  /** Also takes the number by which a trace names a node. */
  public static Optional<Address> parseNode(String text) {
    return text.matches("\\d{1,9}")
        ? Optional.of(Address.node(Integer.parseInt(text)))
        : parse(text);
  }

  public static Optional<Address> parse(String text) {
    if (MAC_BYTES.matcher(text).matches()) {
      return Optional.of(Address.mac(join(text.split("[:-]", -1), 16)));
    }
    if (EUI64.matcher(text).matches()) {
      return Optional.of(new Address(Address.Kind.EUI64, 0, join(text.split("[:-]", -1), 16)));
    }
    if (SHORT.matcher(text).matches()) {
      long bits = Long.parseLong(text.replaceAll("0x|:", ""), 16);
      return Optional.of(new Address(Address.Kind.SHORT, 0, bits));
    }
    if (MAC_WORDS.matcher(text).matches()) {
      return Optional.of(Address.mac(Long.parseLong(text.replaceAll("[.-]", ""), 16)));
    }
    if (IPV4.matcher(text).matches()) {
      return Optional.of(Address.ipv4((int) join(text.split("\\.", -1), 10)));
    }
    return text.contains(":") ? ipv6(text.replaceFirst("%\\w+$", "")) : Optional.empty();
  }

  private static long join(String[] bytes, int radix) {
    long bits = 0;
    for (String part : bytes) {
      bits = bits << Byte.SIZE | Integer.parseInt(part, radix);
    }
    return bits;
  }

  private static Optional<Address> ipv6(String text) {
    try {
      // In brackets it can only be a literal, so no name is ever looked up.
      var bytes = ByteBuffer.wrap(InetAddress.getAllByName("[" + text + "]")[0].getAddress());
      return Optional.of(
          bytes.remaining() == Integer.BYTES
              ? Address.ipv4(bytes.getInt())
              : Address.ipv6(bytes.getLong(), bytes.getLong()));
    } catch (UnknownHostException e) {
      return Optional.empty();
    }
  }
}
