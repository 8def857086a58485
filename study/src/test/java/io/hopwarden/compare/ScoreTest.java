package io.hopwarden.compare;

import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.truth.Truth;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScoreTest {
  private static final Truth TRUTH =
      Truth.of(
          "case",
          List.of(
              Truth.Node.of("ip-a", "a", null, NaN),
              Truth.Node.of("ip-b", "b", null, NaN),
              attacker("black", "blackhole", true),
              attacker("grey", "greyhole", true),
              attacker("faint", "greyhole", false)));

  @Test
  void aFindIsTimedFromTheFirstAct() {
    Score score = score(accuse(30, "ip-black"), accuse(22, "grey"));

    assertThat(score.attackers())
        .containsExactly(
            new Score.Attacker("black", "blackhole", true, true, 5),
            new Score.Attacker("grey", "greyhole", true, false, 0));
    assertThat(score.accused()).isEmpty();
    assertThat(score.honest()).isEqualTo(2);
  }

  @Test
  void anAlarmBeforeTheAttackIsFalseAndNoFindEvenIfItIsRepeatedLater() {
    Score score = score(accuse(40, "ip-black"), accuse(19.9, "black"));

    assertThat(score.accused()).containsExactly("black");
    assertThat(score.attackers().get(0))
        .isEqualTo(new Score.Attacker("black", "blackhole", false, false, POSITIVE_INFINITY));
  }

  @Test
  void anAttackerThatShowsTooLittleCountsNeitherWay() {
    assertThat(score(accuse(30, "faint"))).isEqualTo(score());
  }

  @Test
  void namingEveryoneAsOneNodeFindsOneAndAccusesAllHonestOnes() {
    Tally tally = Tally.of(List.of(score(accuse(30, "a", "b", "black", "grey"))));
    assertThat(List.of(tally.found(), tally.accused(), tally.errors())).containsExactly(1L, 2L, 3L);
  }

  @Test
  void anAddressOfNobodyIsAFalseAccusation() {
    assertThat(score(accuse(30, "alias"), accuse(NaN, "ip-a"), accuse(9, "a")).accused())
        .containsExactly("a", "alias");
  }

  @Test
  void aFailedRunMissesItsAttackersAndClearsNobody() {
    Tally tally = Tally.of(List.of(Score.failed(TRUTH, "it crashed"), score(accuse(30, "grey"))));

    assertThat(List.of(tally.failed(), tally.found(), tally.attackers(), tally.honest()))
        .containsExactly(1L, 1L, 4L, 2L);
    assertThat(tally.medianDelaySeconds()).isEqualTo(5);
    assertThat(tally.medianDelayOfAllSeconds()).isInfinite();
    assertThat(tally.under("greyhole").foundShare().value()).isEqualTo(0.5);
    assertThat(tally.under("wormhole").runs()).isZero();
  }

  private static Score score(Accusation... accusations) {
    return Score.of(TRUTH, List.of(accusations), 0);
  }

  private static Accusation accuse(double seconds, String... addresses) {
    return new Accusation(List.of(addresses), "blackhole", seconds);
  }

  private static Truth.Node attacker(String mac, String attack, boolean scored) {
    return new Truth.Node(
        "ip-" + mac, mac, attack, 20, 25, 0, 0, scored, "", List.of("alias"), Map.of());
  }
}
