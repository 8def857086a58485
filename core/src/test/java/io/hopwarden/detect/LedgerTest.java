package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import io.hopwarden.scene.Link;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Sniffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LedgerTest {
  private final Mesh mesh = Mesh.line(5).flow(1, 2, 3, 4, 5);
  private final Sniffer sniffer = new Sniffer(Link.WIFI, Settings.DEFAULT);
  private final Ledger ledger = sniffer.ledger();

  private String id(int node) {
    return sniffer.verdicts().of(node).id();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aNeighbourThatBlocksANodeIsSparedIfTheIsolationIsKnown(boolean known) {
    mesh.drops(3, packet -> mesh.now() > 60).play(60, sniffer);
    Address blocked = TypedAddress.parse(id(2)).orElseThrow();

    ledger.isolate(blocked, known);
    mesh.play(180, sniffer);

    assertThat(sniffer.verdicts().accused().containsKey(3)).isEqualTo(!known);
  }

  @Test
  void aPardonDoesNotExposeNeighboursThatStillShunTheConvict() {
    mesh.flow(3, 4, 5).alters(3, 0.5).drops(4, packet -> packet.source == 3 && mesh.now() > 60);
    mesh.play(70, sniffer);
    assertThat(sniffer.verdicts().accused()).containsOnlyKeys(3);

    ledger.pardon(id(3));
    mesh.play(70.1, sniffer);
    assertThat(sniffer.verdicts().accused()).isEmpty();
    mesh.play(200, sniffer);

    assertThat(sniffer.verdicts().of(4).verdict()).isEqualTo(Verdict.NORMAL);
  }

  @Test
  void anOrdinaryLossLongAfterAnAttackIsNoOffenceButAnotherAttackIs() {
    mesh.drops(3, packet -> mesh.now() < 80 || (mesh.now() > 900 && mesh.now() < 920));
    mesh.drops(3, packet -> mesh.now() > 400 && mesh.random.nextInt(200) == 0);

    mesh.play(900, sniffer);
    assertThat(sniffer.verdicts().accused()).containsOnlyKeys(3);
    assertThat(ledger.behavedNanos(id(3), Attack.GREYHOLE)).isGreaterThan(800 * SECOND);
    assertThat(ledger.trust().get(id(3))).isGreaterThan(0.9);

    mesh.play(930, sniffer);
    assertThat(ledger.behavedNanos(id(3), Attack.GREYHOLE)).isLessThan(15 * SECOND);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 8})
  void aRelayThatGoesOnDroppingInSpellsMakesNoAmends(int spellSeconds) {
    mesh.drops(3, packet -> mesh.now() % (5 * spellSeconds) < spellSeconds);

    for (int until = 300; until <= 900; until += 20) {
      mesh.play(until, sniffer);
      assertThat(ledger.behavedNanos(id(3), Attack.GREYHOLE)).isLessThan(150 * SECOND);
    }
  }

  @Test
  void greetingMakesNoAmendsForDroppingButRelayingDoes() {
    mesh.drops(3, packet -> mesh.now() < 60 && mesh.random.nextBoolean());
    mesh.drops(1, packet -> mesh.now() > 60 && mesh.now() < 400);

    mesh.play(400, sniffer);
    assertThat(ledger.behavedNanos(id(3), Attack.GREYHOLE)).isLessThan(5 * SECOND);
    assertThat(ledger.trust().get(id(3))).isLessThan(0.1);

    mesh.play(700, sniffer);
    assertThat(ledger.behavedNanos(id(3), Attack.GREYHOLE)).isBetween(295 * SECOND, 315 * SECOND);
    assertThat(ledger.trust().get(id(3))).isGreaterThan(0.9);
  }
}
