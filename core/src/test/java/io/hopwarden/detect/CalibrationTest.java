package io.hopwarden.detect;

import static io.hopwarden.detect.Attack.GREYHOLE;
import static io.hopwarden.scene.Link.WIFI;
import static io.hopwarden.scene.Mesh.Routing.OLSR;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.scene.BurstyLoss;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Sniffer;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CalibrationTest {
  private static final int DAY = 86_400;

  /** For each day, the share that a typical hop loses and the mean length of a run of losses. */
  private static final double[][] WEATHER = {
    {0.01, 1.1}, {0.05, 3}, {0.1, 10}, {0.02, 30}, {0.2, 5}, {0.1, 1.2}, {0.03, 2}
  };

  /** How much each of the relays 2 to 5 loses, against a typical one. */
  private static final double[] QUALITY = {0.7, 1, 1.4, 1};

  private final Mesh mesh = new Mesh(6, WIFI, OLSR).flowAt(0.5, 1, 2, 3, 4, 5, 6);

  /** The links fade in bursts, and the relays also lose some packets that they acknowledged. */
  @Test
  void honestWeekWithBurstyLinks() {
    for (int relay = 2; relay <= 5; relay++) {
      BooleanSupplier fades = weather(relay);
      mesh.changes(relay - 1, packet -> packet.fades = fades.getAsBoolean());
      mesh.drops(relay, 0.03 * QUALITY[relay - 2]);
    }

    assertNoAccusationInAWeekAndALaterAttackerFound();
  }

  @Test
  void honestWeekWithRelaysThatSometimesLoseTwoOrThreeInARow() {
    for (int relay = 2; relay <= 5; relay++) {
      BooleanSupplier fades = weather(relay);
      var silent = new BurstyLoss(0.03 * QUALITY[relay - 2], 1.3, mesh.random);
      mesh.changes(relay - 1, packet -> packet.fades = fades.getAsBoolean());
      mesh.drops(relay, packet -> silent.next());
    }

    assertNoAccusationInAWeekAndALaterAttackerFound();
  }

  @Test
  void honestWeekWithRelaysThatLoseAcknowledgedPacketsInBursts() {
    for (int relay = 2; relay <= 5; relay++) {
      BooleanSupplier silent = weather(relay);
      mesh.drops(relay, packet -> silent.getAsBoolean());
    }

    assertNoAccusationInAWeekAndALaterAttackerFound();
  }

  private BooleanSupplier weather(int relay) {
    List<BurstyLoss> days =
        Stream.of(WEATHER)
            .map(day -> new BurstyLoss(QUALITY[relay - 2] * day[0], day[1], mesh.random))
            .toList();
    return () -> days.get((int) (mesh.now() / DAY) % days.size()).next();
  }

  /** The default setting allows 0.07 accusations in a week. */
  private void assertNoAccusationInAWeekAndALaterAttackerFound() {
    var sniffer = new Sniffer(WIFI, Settings.DEFAULT);

    mesh.play(7 * DAY, sniffer);

    assertThat(sniffer.verdicts().accused()).isEmpty();
    assertThat(sniffer.verdicts().of(5).handed()).isGreaterThan(150_000);

    mesh.drops(3, 0.5).play(7 * DAY + 3600, sniffer);

    assertThat(sniffer.verdicts().accused()).isEqualTo(Map.of(3, GREYHOLE));
  }
}
