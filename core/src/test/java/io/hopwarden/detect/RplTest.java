package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.BLACKHOLE;
import static io.hopwarden.detect.Attack.FLOODING;
import static io.hopwarden.detect.Attack.GREYHOLE;
import static io.hopwarden.detect.Attack.SINKHOLE;
import static io.hopwarden.detect.Attack.VERSION;
import static io.hopwarden.detect.Verdict.NORMAL;
import static io.hopwarden.detect.Verdict.SUSPECT;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.Capture;
import io.hopwarden.scene.RplTree;
import io.hopwarden.scene.Verdicts;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Node 3 is two hops from the root, and has nodes 4, 5 and 6 below it. */
public class RplTest {
  /** What node 3 does. */
  public record Misdeed(String name, Attack attack, Consumer<RplTree> script) {
    public Capture capture(boolean storing) {
      return play(storing, script);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private static Capture play(boolean storing, Consumer<RplTree> script) {
    var tree = new RplTree(storing, 1, 2, 3, 3, 4, 1, 7, 8);
    script.accept(tree);
    return tree.capture(1800);
  }

  private static Verdicts judge(Consumer<RplTree> script) {
    return play(true, script).verdicts();
  }

  private static void assertNothingFound(Verdicts verdicts) {
    assertThat(verdicts.nodes()).flatMap(NodeReport::evidence).isEmpty();
  }

  public static Stream<Misdeed> misdeeds() {
    return Stream.of(
        new Misdeed(
            "blackhole", BLACKHOLE, tree -> tree.mote(3).dropsData = tree.mote(3).dropsDaos = 1),
        new Misdeed("greyhole", GREYHOLE, tree -> tree.mote(3).dropsData = 0.6),
        new Misdeed("drops DAOs", GREYHOLE, tree -> tree.mote(3).dropsDaos = 1),
        new Misdeed("DIS flood", FLOODING, tree -> tree.every(1, 900, () -> tree.solicit(3))),
        new Misdeed("DIO flood", FLOODING, tree -> tree.every(0.5, 900, () -> tree.advertise(3))),
        new Misdeed("parent's rank", SINKHOLE, tree -> tree.mote(3).advertises = rank -> 512),
        new Misdeed("root's rank", SINKHOLE, tree -> tree.mote(3).advertises = rank -> 256),
        new Misdeed("rank 0", SINKHOLE, tree -> tree.mote(3).advertises = rank -> 0),
        new Misdeed(
            "versions", VERSION, tree -> tree.at(300, () -> tree.mote(3).forgesVersions = true)));
  }

  @ParameterizedTest
  @MethodSource("misdeeds")
  void attackerAloneIsNamedInEitherMode(Misdeed misdeed) {
    for (boolean storing : new boolean[] {true, false}) {
      Verdicts verdicts = misdeed.capture(storing).verdicts();

      assertThat(verdicts.accused()).containsExactly(entry(3, misdeed.attack));
      assertThat(verdicts.nodes().stream().skip(1)).flatMap(NodeReport::evidence).isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("misdeeds")
  void halfDeafSnifferAccusesNobodyElse(Misdeed misdeed) {
    Capture whole = misdeed.capture(true);
    for (int seed = 0; seed < 10; seed++) {
      var random = new Random(seed);
      double loss = 0.05 * (1 + seed);

      Verdicts verdicts = whole.missing(sent -> random.nextDouble() < loss).verdicts();

      assertThat(verdicts.accused().keySet()).as("loss %s", loss).isSubsetOf(3);
    }
  }

  @ParameterizedTest
  @MethodSource("misdeeds")
  void attackerOutOfEarshotIncriminatesNobody(Misdeed misdeed) {
    assertThat(misdeed.capture(true).missing(sent -> sent.from() == 3).verdicts().accused())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void honestTreeIsNormal(boolean storing) {
    Verdicts verdicts =
        play(storing, tree -> tree.every(120, 0, () -> tree.advertise(1))).verdicts();

    assertThat(verdicts.nodes()).hasSize(9).allMatch(node -> node.verdict() == NORMAL);
    assertThat(verdicts.of(3).sentOn()).isEqualTo(verdicts.of(3).handed()).isGreaterThan(80);
    assertThat(verdicts.of(3).addresses())
        .containsExactly("02:00:00:00:00:00:00:03", "fd00::3", "fe80::3");
  }

  @Test
  void rootThatIsNeverHeardAdvertisingIsNoBlackhole() {
    Capture capture = play(true, tree -> tree.every(30, 0, () -> tree.introduce(1)));

    assertNothingFound(
        capture.missing(sent -> sent.from() == 1 && sent.frame().bytes().length > 40).verdicts());
  }

  @Test
  void dutyCycledMacIsNeitherAFloodNorAHidingPlace() {
    Consumer<RplTree> slow =
        tree -> {
          tree.repeats = 30;
          tree.hopSeconds = 2;
        };

    assertNothingFound(judge(slow));
    assertThat(judge(slow.andThen(tree -> tree.mote(3).dropsData = 1)).accused())
        .containsExactly(entry(3, BLACKHOLE));
  }

  @Test
  void relayThatLostItsParentIsNotBlamed() {
    assertNothingFound(
        judge(
            tree -> {
              tree.at(300, () -> tree.mote(3).detached = true);
              tree.every(30, 320, () -> tree.solicit(3));
            }));
  }

  @Test
  void relayThatKeepsLosingAndFindingItsParentIsNotBlamed() {
    assertNothingFound(
        judge(
            tree -> {
              tree.mote(3).dropsData = 1;
              tree.mote(3).reports = false;
              tree.every(11, 0, () -> tree.solicit(3));
              tree.every(11, 10.9, () -> tree.advertise(3));
            }));
  }

  @Test
  void blackholeThatSendsOnlyDiosIsNamed() {
    Verdicts verdicts =
        judge(
            tree -> {
              tree.mote(3).reports = false;
              tree.mote(3).dropsData = tree.mote(3).dropsDaos = 1;
            });

    assertThat(verdicts.accused()).containsExactly(entry(3, BLACKHOLE));
  }

  @Test
  void rootWithAHighRankIsNoBlackhole() {
    assertNothingFound(
        judge(
            tree -> {
              tree.mote(1).advertises = rank -> 512;
              tree.every(30, 0, () -> tree.advertise(1));
            }));
  }

  @Test
  void packetMarkedAsLoopingMayBeDiscarded() {
    assertNothingFound(
        judge(
            tree -> {
              tree.rankErrors = true;
              tree.mote(3).dropsData = 1;
            }));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void fragmentedPacketCountsOnlyIfAllOfItArrived(boolean arrives) {
    Verdicts verdicts =
        judge(
            tree -> {
              tree.fragments = true;
              tree.losesFragments = !arrives;
              tree.mote(3).dropsData = 1;
            });

    assertThat(verdicts.accused().keySet()).isEqualTo(arrives ? Set.of(3) : Set.of());
  }

  @Test
  void withoutAcknowledgementsOneChildsLossMayBeItsLink() {
    Consumer<RplTree> unacknowledged = tree -> tree.acknowledges = false;

    assertNothingFound(judge(unacknowledged.andThen(tree -> tree.mote(8).dropsData = 1)));
    assertThat(judge(unacknowledged.andThen(tree -> tree.mote(3).dropsData = 1)).accused())
        .containsOnlyKeys(3);
  }

  @Test
  void shortAndExtendedAddressAreOneNode() {
    Verdicts verdicts =
        judge(
            tree -> {
              tree.mote(3).brief = true;
              tree.at(100, () -> tree.introduce(3));
            });

    assertThat(verdicts.nodes()).hasSize(9);
    assertThat(verdicts.of(3).verdict()).isEqualTo(NORMAL);
    assertThat(verdicts.of(3).sentOn()).isEqualTo(verdicts.of(3).handed()).isGreaterThan(80);
  }

  @Test
  void framesThatOvertakeEachOtherAreNotMissed() {
    Verdicts verdicts =
        judge(
            tree -> {
              tree.mote(3).dropsData = 1;
              tree.every(5, 0, () -> tree.keepAliveOutOfOrder(3));
            });

    assertThat(verdicts.accused()).containsExactly(entry(3, BLACKHOLE));
  }

  @Test
  void nodeThatLooksForADodagIsNoFlooder() {
    assertNothingFound(
        judge(
            tree -> {
              tree.mote(6).detached = true;
              tree.every(5, 0, () -> tree.solicit(6));
            }));
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 8, 20, 100, 500})
  void clockThatIsTooFastMakesNoFlooderAndHidesNone(int times) {
    Consumer<RplTree> searching =
        tree -> {
          tree.at(100, () -> tree.mote(6).detached = true);
          tree.every(30, 100, () -> tree.solicit(6));
        };
    Consumer<RplTree> flooding = tree -> tree.every(0.5, 1500, () -> tree.solicit(8));

    assertNothingFound(spedUp(play(true, searching), times));
    assertThat(spedUp(play(true, flooding), times).accused()).containsExactly(entry(8, FLOODING));
  }

  private static Verdicts spedUp(Capture capture, int times) {
    return capture.edited(sent -> sent.frame().at(sent.frame().nanos() / times)).verdicts();
  }

  @Test
  void parentMayRefuseTheDaosOfAChildThatOutranksIt() {
    Verdicts verdicts =
        judge(
            tree -> {
              tree.mote(3).advertises = rank -> 256;
              tree.mote(2).dropsDaos = 1;
            });

    assertThat(verdicts.accused()).containsExactly(entry(3, SINKHOLE));
    assertThat(verdicts.of(2).evidence()).isEmpty();
  }

  @Test
  void rootIsNotSuspectedBecauseAnImpostorWasHeardFirst() {
    Capture capture =
        play(
            true,
            tree -> {
              tree.mote(3).advertises = rank -> 256;
              tree.at(590, () -> tree.mote(3).detached = true);
              tree.at(600.1, () -> tree.advertise(3));
              Stream.of(601, 606, 611).forEach(time -> tree.at(time, () -> tree.advertise(1)));
              tree.at(612, () -> tree.mote(3).detached = false);
              tree.every(100, 700, () -> tree.advertise(1));
              tree.every(100, 710, () -> tree.advertise(3));
            });

    Verdicts verdicts = capture.missing(sent -> sent.seconds() < 600).verdicts();

    assertThat(verdicts.accused()).containsExactly(entry(3, SINKHOLE));
    assertThat(verdicts.of(1).evidence()).isEmpty();
  }

  @Test
  void shortTrickleIntervalIsTheRootsToSet() {
    Consumer<RplTree> all =
        tree ->
            Stream.of(1, 2, 3, 4, 5, 6, 7, 8, 9).forEach(node -> tree.mote(node).intervalMin = 3);

    assertNothingFound(judge(all));
    assertThat(judge(tree -> tree.mote(6).intervalMin = 1).accused())
        .containsExactly(entry(6, FLOODING));
  }

  @Test
  void changeOfParentExplainsALowerRank() {
    assertNothingFound(
        judge(
            tree -> {
              tree.every(200, 100, () -> tree.mote(6).parent = tree.mote(6).parent == 1 ? 4 : 1);
              tree.every(20, 30, () -> tree.advertise(6));
            }));
  }

  @Test
  void secondRootMayBeOnABackbone() {
    Verdicts verdicts = judge(tree -> tree.at(1, () -> tree.mote(7).parent = 0));

    assertThat(verdicts.accused()).isEmpty();
    assertThat(verdicts.of(7).verdict()).isEqualTo(SUSPECT);
  }

  @Test
  void memberThatTurnsIntoTheRootIsAccused() {
    Verdicts verdicts =
        judge(
            tree -> {
              tree.at(300, () -> tree.mote(7).parent = 0);
              tree.every(120, 300, () -> tree.solicit(2));
              tree.every(120, 300, () -> tree.solicit(8));
            });

    assertThat(verdicts.accused()).containsExactly(entry(7, SINKHOLE));
  }

  @Test
  void globalRepairsAreInnocentEvenIfTheRootsDioIsMissed() {
    Capture capture = play(true, tree -> tree.every(60, 100, tree::globalRepair));

    assertNothingFound(capture.verdicts());
    assertNothingFound(
        capture.missing(sent -> sent.from() == 1 && sent.seconds() % 120 > 30).verdicts());
  }

  @ParameterizedTest
  @ValueSource(ints = {70, 250, 1700})
  void versionsThatWrapAndARootThatRebootsAreInnocent(int rebootSeconds) {
    Capture capture =
        play(
            true,
            tree -> {
              tree.every(9, 30, tree::globalRepair);
              tree.every(rebootSeconds, rebootSeconds, tree::rebootRoot);
            });
    var random = new Random(1);

    assertNothingFound(capture.verdicts());
    assertNothingFound(capture.missing(sent -> random.nextDouble() < 0.1).verdicts());
  }

  @Test
  void oneForgedVersionIsOnlySuspect() {
    Verdicts verdicts =
        judge(
            tree -> {
              tree.at(300, () -> tree.mote(3).forgesVersions = true);
              tree.at(300, () -> tree.advertise(3));
              tree.at(300, () -> tree.mote(3).forgesVersions = false);
            });

    assertThat(verdicts.accused()).isEmpty();
    assertThat(verdicts.of(3).attacks()).containsExactly(VERSION);
  }
}
