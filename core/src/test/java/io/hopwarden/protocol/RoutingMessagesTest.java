package io.hopwarden.protocol;

import static io.hopwarden.capture.Captures.hex;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.protocol.aodv.Aodv;
import io.hopwarden.protocol.babel.Babel;
import io.hopwarden.protocol.olsr.Olsr;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoutingMessagesTest {
  private static List<String> read(RoutingProtocol protocol, String message) {
    List<String> stated = new ArrayList<>();
    var facts =
        (RoutingFacts)
            Proxy.newProxyInstance(
                RoutingFacts.class.getClassLoader(),
                new Class<?>[] {RoutingFacts.class},
                (proxy, fact, values) -> stated.add(fact.getName() + Arrays.toString(values)));
    var datagram = new Transmission();
    datagram.source = Address.ipv4(0x0a000001);
    protocol.read(datagram, ByteBuffer.wrap(hex(message)), facts);
    return stated;
  }

  @Test
  void extensionOfARouteErrorIsNoDestination() {
    assertThat(read(new Aodv(), "03000001 0a000005 00000007  0308 0102030405060708"))
        .containsExactly("voided[10.0.0.5, 7]", "noRoute[10.0.0.5, 32]");
  }

  @Test
  void smartGatewayAnnouncesADefaultRoute() {
    String networks = "00000000 00030505  c0a80400 fffffc00  0a000009 ffffffff";

    assertThat(read(new Olsr(), "0028 0001  04860024 0a000001 ff000001" + networks))
        .containsExactly(
            "counted[1]", "exit[0.0.0.0, 0]", "exit[192.168.4.0, 22]", "exit[10.0.0.9, 32]");
  }

  @Test
  void babelUpdateBorrowsTheStartOfTheDefaultPrefix() {
    String first = "081a 0280 8000 0190 0001 0060 fd000000000000000000000000000001";
    String retraction = "080b 0200 800f 0190 0001 ffff 02";

    assertThat(read(new Babel(), "2a02 002a" + first + "00" + retraction))
        .containsExactly("distance[fd00::1, 96]", "noRoute[fd00::2, 128]");
  }
}
