package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Browser;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** {@code watch --dashboard} in a process of its own, fed through a pipe and seen in a browser. */
class DashboardTest {
  /** 10.1.1.9 drops packets from 10 s on. */
  private static final Path CAPTURE = Path.of("../examples/three-attackers/sniffer-3.pcap");

  private static final String GREYHOLE = "[data-node='00:00:00:00:00:09']";
  private static final String HONEST = "[data-node='00:00:00:00:00:08']";
  private static final String NAME = "<img/src=x/onerror=alert(1)>";
  private static final String TOKEN = "0123456789abcdef";
  private static final String PLACES =
      "return Object.fromEntries(graph.nodes().filter(n => n.degree()).map(n => [n.id(), n.position()]))";

  @TempDir Path folder;
  private Process watch;

  @AfterEach
  void stopWatch() {
    if (watch != null) {
      watch.destroyForcibly();
    }
  }

  @Test
  void alertArrivesIsDismissedAndIsRememberedAfterARestart() throws Exception {
    byte[] capture = Files.readAllBytes(CAPTURE);
    int calm = offsetAt(capture, 12);
    Path names = Files.writeString(folder.resolve("ethers"), "00:00:00:00:00:09 " + NAME);
    Path token = Files.writeString(folder.resolve("token"), "\ufeff" + TOKEN + "\r\n");
    Path store = folder.resolve("history.db");

    try (var browser = new Browser(folder)) {
      String url = start("--store", store, "--names", names);
      browser.open(url);
      browser.awaitText("#headline", "Nothing could be judged");

      OutputStream pipe = watch.getOutputStream();
      pipe.write(capture, 0, calm);
      pipe.flush();
      browser.awaitText("#headline", "from 562 frames");
      browser.find("#list " + HONEST).click();
      Map<?, ?> before = (Map<?, ?>) browser.run(PLACES);
      assertThat(browser.texts("#events .event")).isEmpty();

      pipe.write(capture, calm, capture.length - calm);
      pipe.flush();
      browser.awaitText("#events", "malicious: greyhole");
      assertThat(browser.text("#case h2")).isEqualTo("10.1.1.8");
      assertThat(before).isNotEmpty();
      Map<?, ?> after = (Map<?, ?>) browser.run(PLACES);
      before.forEach((node, place) -> assertThat(after.get(node)).isEqualTo(place));

      browser.awaitText("#sources", "1,920 frames, 0 lost");
      browser.find("#events " + GREYHOLE).click();
      browser.awaitText("#proof", "frame.number in");
      assertThat(browser.text("#case h2")).isEqualTo(NAME);
      browser.find("#events [data-action=confirm]").click();
      browser.awaitText("#events", "confirmed");
      browser.find("#case [data-action=dismiss]").click();
      browser.awaitText("#events", "dismissed");
      browser.awaitText("#tally", "0 malicious");
      browser.assertQuietAndOnly(url);

      pipe.close();
      assertThat(watch.waitFor()).isZero();
      browser.awaitText("#banner", "The connection to hopwarden is lost");

      browser.open(start("--store", store, "--token-file", token));
      browser.awaitText("#login", "Token");
      browser.find("#token").sendKeys(TOKEN, Keys.ENTER);
      browser.awaitText("#events", "dismissed");
      assertThat(browser.text("#traffic")).startsWith("Packets handed to relays");
      assertThat(browser.run("return trafficChart.plot.data[2].some(sent => sent > 0)"))
          .isEqualTo(true);
    }
  }

  @Test
  void addressThatOthersCanReachIsRefusedWithoutAGoodToken() throws IOException {
    Path brief = Files.writeString(folder.resolve("token"), "secret");

    Outcome.of("watch", CAPTURE, "--dashboard=0.0.0.0:0").isRefusedWith("needs a token");
    Outcome.of("watch", CAPTURE, "--dashboard=[::]:0").isRefusedWith("needs a token");
    Outcome.of("watch", CAPTURE, "--dashboard=0", "--dashboard-name=mesh.example")
        .isRefusedWith("needs a token");
    Outcome.of("watch", CAPTURE, "--dashboard=0", "--token-file", brief)
        .isRefusedWith("16 to 1024");
    Outcome.of("watch", CAPTURE, "--dashboard=99999").isRefusedWith("give a port");
  }

  /** Returns the dashboard's address. */
  private String start(Object... options) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    var command = new ArrayList<>(List.of(java, "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(Main.class.getName(), "watch", "-", "--dashboard=0"));
    Stream.of(options).map(Object::toString).forEach(command::add);
    watch = new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).start();
    return watch
        .errorReader(UTF_8)
        .lines()
        .filter(line -> line.contains("http://"))
        .map(line -> line.substring(line.indexOf("http://")))
        .findFirst()
        .orElseThrow();
  }

  /** Where a pcap's first frame begins that is stamped so many seconds after its first. */
  private static int offsetAt(byte[] pcap, int seconds) {
    ByteBuffer in = ByteBuffer.wrap(pcap).order(ByteOrder.LITTLE_ENDIAN);
    int at = 24;
    while (in.getInt(at) < in.getInt(24) + seconds) {
      at += 16 + in.getInt(at + 8);
    }
    return at;
  }
}
