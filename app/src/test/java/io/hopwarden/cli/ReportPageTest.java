package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The pages of {@code detect --html} and {@code simulate --html}, in a browser. */
class ReportPageTest {
  private static final Path SAMPLE = Path.of("../examples/three-attackers");
  private static final String GREYHOLE = "00:00:00:00:00:09";

  @TempDir static Path folder;
  private static Browser browser;

  @BeforeEach
  void startBrowser() {
    browser = browser == null ? new Browser(folder) : browser;
  }

  @AfterEach
  void pageLoadedNothingAndHadNoError() {
    if (browser != null) {
      browser.assertQuietAndOnly(page().toUri().toString());
    }
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void selectedNodeShowsWhatTheTableSays() {
    String table = open("detect", SAMPLE).out();
    browser.find("#list [data-node='" + GREYHOLE + "']").click();

    assertThat(browser.text("#case h2")).isEqualTo("10.1.1.9");
    assertThat(browser.text("#case .finding")).startsWith("greyhole since");
    assertThat(table).contains(browser.texts("#case .finding")).contains(browser.texts("code"));
    assertThat(browser.texts("#tally b")).containsExactly("3", "0", "10", "2");
    assertThat(browser.run("return graph.$id(arguments[0]).style('label')", GREYHOLE))
        .isEqualTo("10.1.1.9\nmalicious: greyhole");
    assertThat(browser.run("return curves.trust.plot.data[1].filter(t => t !== null)[0]"))
        .isEqualTo(1L);
    assertThat((Number) browser.run("return curves.trust.plot.data[1].at(-1)"))
        .matches(trust -> trust.doubleValue() < 0.5);
  }

  @Test
  void downloadedFramesAreThoseOfEvidence() throws IOException {
    Path evidence = folder.resolve("all.pcapng");
    open("detect", SAMPLE.resolve("sniffer-3.pcap"), "--evidence", evidence);
    browser.find("#download").click();

    Path download = folder.resolve("evidence-00-00-00-00-00-09.pcapng");
    browser.await("download", () -> download.toFile().length() > 0);
    assertThat(download).hasBinaryContent(Files.readAllBytes(evidence));
  }

  @Test
  void nodeIsFoundByKeyboardOrPickedInTheTopology() {
    open("detect", SAMPLE);
    var user = new Actions(browser.driver());
    user.sendKeys("/", "hole", Keys.ENTER, Keys.ARROW_DOWN).perform();

    assertThat(browser.texts("#list .name")).containsExactly("10.1.1.9", "10.1.1.12");
    assertThat(browser.text("#case h2")).isEqualTo("10.1.1.12");

    List<?> place =
        (List<?>)
            browser.run(
                "const {x, y} = graph.$id(arguments[0]).renderedPosition(), pane = graph.container().getBoundingClientRect();"
                    + "return [Math.round(x + pane.x), Math.round(y + pane.y)]",
                GREYHOLE);
    user.moveToLocation(((Long) place.get(0)).intValue(), ((Long) place.get(1)).intValue());
    user.click().perform();
    browser.awaitText("#case h2", "10.1.1.9");
  }

  @Test
  void hostileNamesStayText() throws IOException {
    String name = "</script><!--<img/src=x/onerror=alert(1)>{{script}}$1";
    Path names = Files.writeString(folder.resolve("ethers"), GREYHOLE + " " + name);
    Path capture = folder.resolve("<img src=x>&amp;\t.pcap");
    Files.copy(SAMPLE.resolve("sniffer-3.pcap"), capture);
    open("detect", capture, "--names", names);

    assertThat(browser.text("#case h2")).isEqualTo(name);
    assertThat(browser.texts("#list .name")).contains(name);
    assertThat(browser.text("#proof")).contains("<img src=x>&amp;\\u0009.pcap");
    assertThat(browser.run("return document.images.length")).isEqualTo(0L);
  }

  @Test
  void runWithNothingToJudgeSaysSoAmongOthers() throws IOException {
    byte[] capture = Files.readAllBytes(SAMPLE.resolve("sniffer-3.pcap"));
    Path empty = Files.write(folder.resolve("empty.pcap"), Arrays.copyOf(capture, 24));
    open("detect", "--each", empty, SAMPLE);

    assertThat(browser.text("#headline")).startsWith("Nothing could be judged");
    assertThat(browser.text("#events")).isEqualTo("None, since no node could be judged.");

    browser.find("#runs option:nth-child(2)").click();
    assertThat(browser.text("#headline")).startsWith("Judged 13 of 15 nodes");
    assertThat(browser.run("return graph.nodes().length")).isEqualTo(15L);
  }

  @Test
  void simulationShowsTheTruthAndTheDefence() {
    open(HtmlOptionTest.simulate("--defend", "evidence"));

    assertThat(browser.text("#headline")).contains("found 1 of 1 attacker, and accused 0 of");
    assertThat(browser.text("#case")).contains("malicious", "an attacker (blackhole)");
    assertThat(browser.text("#events")).contains("blackhole begins", "isolated by the central");
  }

  private static Outcome open(Object... command) {
    var args = new ArrayList<>(List.of(command));
    args.addAll(List.of("--html", page()));
    Outcome outcome = Outcome.of(args.toArray());
    assertThat(outcome.status()).as(outcome.err()).isZero();
    browser.open(page().toUri().toString());
    return outcome;
  }

  private static Path page() {
    return folder.resolve("report.html");
  }
}
