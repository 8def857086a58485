package io.hopwarden.monitor.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.monitor.Decision;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final String TOKEN = "0123456789abcdef";
  private static final String DISMISS = "POST /alerts/abc/dismiss";
  private static final String LOCAL = "Host: localhost:9";

  private final List<Decision> decisions = new CopyOnWriteArrayList<>();
  private final List<AutoCloseable> opened = new ArrayList<>();
  private int port;

  @AfterEach
  void closeAll() throws Exception {
    for (AutoCloseable each : opened) {
      each.close();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:9, http://localhost:9, true", // a tunnel on another port
    "127.0.0.1:9, http://127.0.0.1:9, true",
    "[::1]:9, http://[::1]:9, true",
    "localhost:9, http://localhost:10, false",
    "localhost:9, null, false",
    "localhost:9, http://other.example, false",
    "other.example:9, http://other.example:9, false", // a name that was pointed at loopback
    "localhost.other.example, http://localhost.other.example, false",
    "127.0.0.1.other.example, http://127.0.0.1.other.example, false",
  })
  void onlyItsOwnPageReadsAndDecides(String host, String origin, boolean own) throws IOException {
    start(Optional.empty());
    String[] headers = {"Host: " + host, "Origin: " + origin};

    assertThat(ask("GET /state", headers)).startsWith(own ? "200" : "403");
    assertThat(ask(DISMISS, headers)).startsWith(own ? "202" : "403");
    assertThat(decisions).hasSize(own ? 1 : 0);
  }

  @Test
  void requestWithoutAHostOrEmbeddedInAnotherSiteIsRefused() throws IOException {
    start(Optional.empty());

    assertThat(ask("GET /state", "Accept: */*")).startsWith("403");
    assertThat(ask("GET /state", LOCAL, "Sec-Fetch-Site: same-site")).startsWith("403");
    assertThat(ask("GET /", LOCAL)).contains("default-src 'none'", "frame-ancestors 'none'");
  }

  @Test
  void onlyAPostDecides() throws IOException {
    start(Optional.empty());

    assertThat(ask("GET /alerts/abc/dismiss", LOCAL)).startsWith("405");
    assertThat(ask("POST /alerts/unknown/dismiss", LOCAL)).startsWith("404");
    assertThat(ask("POST /alerts/abc/confirm", LOCAL)).startsWith("202");
    assertThat(decisions).containsExactly(new Decision("abc", Decision.Kind.CONFIRMED));
  }

  @Test
  void tokenGuardsAllButTheEmptyPage() throws IOException {
    start(Optional.of(TOKEN), "mesh.example");
    String right = "Authorization: Bearer " + TOKEN;

    assertThat(ask("GET /", LOCAL)).startsWith("200").doesNotContain(TOKEN);
    assertThat(ask("GET /state", LOCAL)).startsWith("401");
    assertThat(ask(DISMISS, LOCAL, right + "0")).startsWith("401");
    assertThat(decisions).isEmpty();
    assertThat(ask("GET /state?node=a%3Ab", "Host: 192.0.2.1:9", right)).endsWith("state of a:b");
    assertThat(ask("GET /state", "Host: mesh.example", right)).startsWith("200");
    assertThat(ask("GET /state", "Host: other.example", right)).startsWith("403");
  }

  @Test
  void clientsThatStallHoldNobodyUp() throws IOException {
    start(Optional.empty());
    for (int i = 0; i < 40; i++) {
      send("GET /state HTTP/1.1\r\nHost: loc");
    }
    send("GET /state?node=huge HTTP/1.1\r\n" + LOCAL + "\r\n\r\n");

    assertThat(ask("GET /state", LOCAL)).startsWith("200");
  }

  @Test
  void portInUseIsRefusedWithItsCause() throws IOException {
    start(Optional.empty());
    var same = new Access(new InetSocketAddress(LOOPBACK, port), Optional.empty(), List.of());

    assertThatThrownBy(() -> new Server(same, node -> Optional.empty(), decision -> false))
        .hasMessageStartingWith("the dashboard cannot listen on localhost:" + port + ": ");
  }

  private void start(Optional<String> token, String... hosts) throws IOException {
    var server =
        new Server(
            new Access(new InetSocketAddress(LOOPBACK, 0), token, List.of(hosts)),
            node ->
                Optional.of(
                    node.equals("huge")
                        ? new byte[20 << 20]
                        : ("state of " + node).getBytes(UTF_8)),
            decision -> decision.alertId().equals("abc") && decisions.add(decision));
    opened.add(server);
    port = URI.create(server.url()).getPort();
  }

  /** The response, from its status code on. */
  private String ask(String request, String... headers) throws IOException {
    Socket socket =
        send(
            request
                + " HTTP/1.1\r\nConnection: close\r\n"
                + String.join("\r\n", headers)
                + "\r\n\r\n");
    return new String(socket.getInputStream().readAllBytes(), UTF_8).replaceFirst("HTTP/1.1 ", "");
  }

  private Socket send(String text) throws IOException {
    var socket = new Socket(LOOPBACK, port);
    opened.add(socket);
    socket.setSoTimeout(8000);
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }
}
