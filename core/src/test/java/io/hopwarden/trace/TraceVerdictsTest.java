package io.hopwarden.trace;

import static io.hopwarden.trace.Story.FIRST;
import static io.hopwarden.trace.Story.SECOND;
import static io.hopwarden.trace.Story.SOURCE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import io.hopwarden.Hopwarden;
import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Settings;
import io.hopwarden.detect.Verdict;
import io.hopwarden.measure.Aspect;
import io.hopwarden.measure.Figures;
import io.hopwarden.measure.Meter;
import io.hopwarden.measure.Power;
import io.hopwarden.measure.Statistics;
import io.hopwarden.protocol.Time;
import io.hopwarden.trace.Story.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TraceVerdictsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void honestRelaysAreNormal(Dialect dialect) throws IOException {
    List<NodeReport> nodes =
        judge(new Story(dialect).greet().discover().traffic(100, i -> true, ""));

    assertThat(nodes).hasSize(4).allMatch(node -> node.verdict() == Verdict.NORMAL);
    assertThat(nodes)
        .filteredOn(node -> node.sentOn() > 90)
        .extracting(NodeReport::id)
        .containsExactly(dialect.id(FIRST), dialect.id(SECOND));
  }

  @ParameterizedTest
  @EnumSource
  void greyholeIsAccusedAndItsLinesAreCited(Dialect dialect) throws IOException {
    Story story = new Story(dialect).discover().traffic(200, i -> i % 2 == 0, "LOOP");

    List<NodeReport> nodes = judge(story);

    assertThat(accused(nodes)).containsExactly(dialect.id(SECOND));
    List<String> lines = story.text().lines().toList();
    assertThat(nodes.get(0).evidence().get(0).frames()).isNotEmpty();
    for (Exhibit cited : nodes.get(0).evidence().get(0).frames()) {
      assertThat(UTF_8.decode(cited.bytes().duplicate()).toString())
          .isEqualTo(lines.get((int) cited.number() - 1));
    }
  }

  @ParameterizedTest
  @CsvSource({"NS2_OLD,CBK", "NS2_NEW,NRTE", "NS2_OLD_MAC_ONLY,IFQ", "TABLE,any"})
  void simulatorsOwnReasonExcuses(Dialect dialect, String reason) throws IOException {
    List<NodeReport> nodes =
        judge(new Story(dialect).discover().traffic(200, i -> i % 2 == 0, reason));

    assertThat(nodes).allMatch(node -> node.evidence().isEmpty());
  }

  @ParameterizedTest
  @CsvSource({"1,NORMAL", "2,MALICIOUS"})
  void tableThatDoesNotSayWhatWasReceivedStillGivesVerdicts(int passesOneIn, Verdict verdict)
      throws IOException {
    Story story =
        new Story(Dialect.TABLE).discover().traffic(400, i -> i % passesOneIn == 0, "LOOP");
    Path file = Files.writeString(folder.resolve("run"), story.text().replace("received", "other"));

    assertThat(Hopwarden.detect(List.of(file), Settings.DEFAULT).nodes())
        .hasSize(4)
        .allMatch(node -> node.verdict() == (node.id().equals("11") ? verdict : Verdict.NORMAL));
  }

  @ParameterizedTest
  @CsvSource({
    "NS2_OLD,60,SUSPECT",
    "NS2_OLD,80,MALICIOUS",
    "NS2_OLD_MAC_ONLY,140,MALICIOUS",
    "TABLE,80,MALICIOUS"
  })
  void blackholeUnderAnyProtocolIsAccusedOnceNoQueueCouldHoldItsPackets(
      Dialect dialect, int packets, Verdict verdict) throws IOException {
    Story story = new Story(dialect).traffic(packets, i -> false, "LOOP");

    assertThat(judgeWithoutAodv(story).get(0))
        .extracting(NodeReport::id, NodeReport::verdict)
        .containsExactly("11", verdict);
  }

  @Test
  void relayWhoseInterfaceQueueCouldHoldItsPacketsIsNotConvicted() throws IOException {
    Story story = new Story(Dialect.NS2_OLD_MAC_ONLY).traffic(110, i -> false, "LOOP");

    assertThat(judgeWithoutAodv(story))
        .hasSize(4)
        .noneMatch(node -> node.verdict() == Verdict.MALICIOUS);
  }

  @Test
  void tableThatLeavesOutHonestDropsAccusesNobodyOfAnOutage() throws IOException {
    Story story = new Story(Dialect.TABLE).line("1,11,12,data,0,12,999,no,,,,");

    assertThat(judgeWithoutAodv(story.traffic(200, i -> false, "LOOP")))
        .hasSize(4)
        .noneMatch(node -> node.verdict() == Verdict.MALICIOUS);
  }

  @Test
  void tableThatLeavesOutRequestsCannotShowThatARouteWasForged() throws IOException {
    var story = new Story(Dialect.TABLE);
    for (int i = 0; i < 20; i++) {
      story.reply(FIRST, SOURCE, 2, 4).pause(2);
    }

    assertThat(judge(story)).hasSize(2).allMatch(node -> node.evidence().isEmpty());
  }

  @Test
  void nodeThatSaysLittleInALogIsNotOutOfEarshot() throws IOException {
    Story story = new Story(Dialect.TABLE).line("1,11,,hello,,,,,,,4,");
    for (int i = 1; i < 30; i++) {
      story.line("%d,0,11,data,0,12,%d,yes,,,,", i, i).line("%d.1,11,,drop,0,12,%d,,,,,", i, i);
    }

    assertThat(judge(story))
        .filteredOn(node -> node.id().equals("11"))
        .extracting(node -> node.blindness().orElseThrow())
        .containsExactly(Blindness.EXCUSED);
  }

  @Test
  void dropLinesAloneConvictNobody() throws IOException {
    Story story = new Story(Dialect.NS2_OLD).discover();
    for (int i = 0; i < 200; i++) {
      story.line(
          "D %d.5 _11_ RTR LOOP %d cbr 512 [13a b a 800] ------- [0:0 12:0 28 11] [0] 2 0",
          i + 1, i);
    }

    assertThat(judge(story)).hasSize(4).allMatch(node -> node.evidence().isEmpty());
  }

  @ParameterizedTest
  @CsvSource({
    "NS2_OLD,1,4294967295",
    "NS2_NEW,1,4294967295",
    "NS2_OLD_MAC_ONLY,1,1000",
    "TABLE,1,1000",
    "NS3,1,1000",
    "NS2_OLD,0,4",
    "TABLE,0,4"
  })
  void forgedRepliesConvictABlackholeThatIsHandedNothing(Dialect dialect, int hops, long number)
      throws IOException {
    Story story = new Story(dialect).greet();
    for (int i = 0; i < 6; i++) {
      story.request(SOURCE, 0).request(FIRST, 1);
      story.reply(SECOND, FIRST, hops, number).reply(FIRST, SOURCE, hops + 1, number).pause(2);
    }

    List<NodeReport> nodes = judge(story);

    assertThat(accused(nodes)).containsExactly(dialect.id(SECOND));
    assertThat(nodes.get(0).attacks()).containsExactly(Attack.BLACKHOLE);
    assertThat(nodes.get(0).handed()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void repliesFromARouteThatWasLearntAreHonest(Dialect dialect) throws IOException {
    Story story = new Story(dialect).discover();
    for (int i = 0; i < 20; i++) {
      story.request(SOURCE, 0).reply(FIRST, SOURCE, 2, 4).pause(2);
    }

    assertThat(judge(story)).allMatch(node -> node.evidence().isEmpty());
  }

  @Test
  void variantThatCountsHopsFromZeroAccusesNobody() throws IOException {
    var story = new Story(Dialect.NS2_OLD);
    for (int i = 0; i < 20; i++) {
      story
          .request(SOURCE, 0)
          .reply(Story.SINK, FIRST, -1, 4 + i)
          .reply(FIRST, SOURCE, 0, 4 + i)
          .pause(2);
    }

    assertThat(judge(story)).allMatch(node -> node.evidence().isEmpty());
  }

  @Test
  void relayOfOffersThatCannotBeReadIsNotTheirForger() throws IOException {
    var story = new Story(Dialect.NS2_OLD);
    for (int i = 1; i < 20; i++) {
      story.request(SOURCE, 0);
      story.line("s %d.01 _11_ RTR  --- 0 myAODV 44 [0 0 0 0] ------- [11:255 0:255 30 10]", i);
      story.pause(0.1).reply(FIRST, SOURCE, 1, 1000).pause(0.896);
    }

    assertThat(judge(story)).allMatch(node -> node.evidence().isEmpty());
  }

  @ParameterizedTest
  @EnumSource
  void requestFloodIsBlamedOnItsOrigin(Dialect dialect) throws IOException {
    var story = new Story(dialect).greet();
    for (int i = 0; i < 300; i++) {
      story.request(SOURCE, 0).request(FIRST, 1).request(SECOND, 2).pause(0.03);
    }

    assertThat(accused(judge(story))).containsExactly(dialect.id(SOURCE));
  }

  @Test
  void sourceThatFillsTheChannelIsOnlySuspect() throws IOException {
    var story = new Story(Dialect.TABLE);
    for (int i = 0; i < 4000; i++) {
      int source = i % 100 == 0 ? SECOND : SOURCE;
      story.line("%f,%d,10,data,%d,10,%d,yes,,,,", i / 400.0, source, source, i);
    }

    assertThat(judge(story).get(0))
        .extracting(NodeReport::id, NodeReport::verdict)
        .containsExactly("0", Verdict.SUSPECT);
  }

  @Test
  void relayThatLosesItsFewPacketsIsOnlySuspect() throws IOException {
    Story story =
        new Story(Dialect.NS2_NEW).discover().traffic(7, i -> false, "LOOP").pause(2).greet();

    assertThat(judge(story).get(0))
        .extracting(NodeReport::id, NodeReport::verdict)
        .containsExactly("11", Verdict.SUSPECT);
  }

  @ParameterizedTest
  @EnumSource(names = "NS3", mode = EXCLUDE)
  void figuresCountFromTheMakingOfEachPacket(Dialect dialect) throws IOException {
    Statistics run = measure(new Story(dialect).discover().traffic(100, i -> i < 75, "CBK"));

    Figures all = run.heard().overall();
    assertThat(all.data().sent()).isEqualTo(100);
    assertThat(all.data().delivered()).isEqualTo(75);
    assertThat(all.data().payloadBytes()).isEqualTo(75 * 512);
    assertThat(all.data().meanHops()).isEqualTo(3);
    // A table has one time for each hop, which is its start.
    assertThat(all.data().meanDelaySeconds())
        .isCloseTo(dialect == Dialect.TABLE ? 0.010 : 0.015, within(1e-5));
    assertThat(all.controlPackets()).isEqualTo(6 + 20 * 4);
    assertThat(run.unknown()).containsOnlyKeys(Aspect.AIRTIME, Aspect.ENERGY, Aspect.LIFETIME);
  }

  @Test
  void energyLinesGiveEnergyAndLifetime() throws IOException {
    var story = new Story(Dialect.NS2_OLD);
    story.line(
        "s 1.0 _0_ MAC  --- 0 RTS 44 [0 a 0 0] [energy 10.000000 ei 0.000 es 0.000 et 0.000 er 0.000] ");
    story.discover().line("N -t 2.000000 -n 10 -e 3.000000").line("N -t 3.000000 -n 0 -e 7.500000");
    story.line("N -t 5.000000 -n 10 -e 0.000000").pause(6).greet();

    Statistics run = measure(story);

    assertThat(run.heard().overall().energyJoules()).isEqualTo(2.5 + 3);
    assertThat(run.heard().lifetimeNanos()).hasValue(4 * Time.SECOND);
    assertThat(run.heard().overall().alive()).isEqualTo(3);
  }

  private List<NodeReport> judge(Story story) throws IOException {
    Path file = story.write(folder.resolve("run"));
    return Hopwarden.detect(List.of(file), Settings.DEFAULT).nodes();
  }

  private List<NodeReport> judgeWithoutAodv(Story story) throws IOException {
    String text = story.text().replace(",hello,", ",control,").replace(" AODV ", " AOMDV ");
    Path file = Files.writeString(folder.resolve("run"), text);
    return Hopwarden.detect(List.of(file), Settings.DEFAULT).nodes();
  }

  private Statistics measure(Story story) throws IOException {
    return Hopwarden.measure(
        List.of(story.write(folder.resolve("run"))), Meter.WHOLE_RUN, Power.WIFI);
  }

  private static List<String> accused(List<NodeReport> nodes) {
    assertThat(nodes).noneMatch(node -> node.verdict() == Verdict.SUSPECT);
    return nodes.stream()
        .filter(node -> node.verdict() == Verdict.MALICIOUS)
        .map(NodeReport::id)
        .toList();
  }
}
