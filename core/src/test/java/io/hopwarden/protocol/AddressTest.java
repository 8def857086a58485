package io.hopwarden.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
  @Test
  void linkAddressIsLowerCaseHexWithColons() {
    assertThat(Address.mac(0x00ab_0000_0c06L)).hasToString("00:ab:00:00:0c:06");
  }

  @Test
  void ipv4IsDottedDecimal() {
    assertThat(Address.ipv4(0xc0a8_01fe)).hasToString("192.168.1.254");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "::",
        "::1",
        "fe80::",
        "2001:db8::1:0:0:1",
        "2001:0:0:1::1",
        "2001:db8:0:1:1:1:1:1"
      })
  void ipv6HasTheFormOfRfc5952(String text) throws UnknownHostException {
    assertThat(ipv6(text)).hasToString(text);
  }

  @Property(seed = "1")
  void ipv6TextReadsBack(@ForAll long high, @ForAll long low) throws UnknownHostException {
    // The JDK reads ::ffff:0:0/96 as IPv4, so stay out of it.
    Address address = Address.ipv6(high == 0 ? 1 : high, low);

    assertThat(ipv6(address.toString())).isEqualTo(address);
  }

  private static Address ipv6(String text) throws UnknownHostException {
    var bytes = ByteBuffer.wrap(InetAddress.getByName("[" + text + "]").getAddress());
    return Address.ipv6(bytes.getLong(), bytes.getLong());
  }
}
