package io.hopwarden.sim.radio;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.packet.Arp;
import io.hopwarden.sim.packet.Frame;
import io.hopwarden.sim.packet.Hosts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Radios on a line, where radio 0 listens at 0 m and the range is 250 m. */
class MediumTest {
  private final Agenda agenda = new Agenda();
  private final List<Integer> heard = new ArrayList<>();

  @Test
  void aFrameIsReceivedUpToTheRangeAndFartherIfLoud() {
    Medium medium = line(0, 249, 251, 480, 495);
    medium.radio(3).amplify(5); // 5^(1/2.417) = 1.946 times as far
    medium.radio(4).amplify(5);
    for (int radio = 1; radio <= 4; radio++) {
      send(medium, radio, radio * SECOND, Rate.CCK_11);
    }
    assertThat(heard()).containsExactly(1, 3);
  }

  @Test
  void equalFramesThatBeginTogetherAreBothLost() {
    Medium medium = line(0, 200, -200);
    send(medium, 1, 0, Rate.DSSS_1);
    send(medium, 2, 0, Rate.DSSS_1);
    assertThat(heard()).isEmpty();
  }

  @Test
  void theStrongerOfTwoFramesThatBeginTogetherIsCaptured() {
    Medium medium = line(0, 200, -50);
    send(medium, 1, 0, Rate.CCK_11);
    send(medium, 2, 0, Rate.CCK_11);
    assertThat(heard()).containsExactly(2);
  }

  @Test
  void aLaterFrameSpoilsAFastFrameButNotASlowOne() {
    Medium medium = line(0, 200, -200);
    send(medium, 1, 0, Rate.CCK_11);
    send(medium, 2, MILLISECOND / 10, Rate.CCK_11);
    send(medium, 2, SECOND, Rate.DSSS_1);
    send(medium, 1, SECOND + MILLISECOND / 10, Rate.DSSS_1);
    assertThat(heard()).containsExactly(2);
  }

  @Test
  void signalsOutOfRangeAddUp() {
    Medium medium = line(0, 240, -500, 500);
    for (long start : new long[] {0, SECOND}) {
      send(medium, 2, start, Rate.DSSS_1);
      send(medium, 1, start + MILLISECOND / 10, Rate.CCK_11);
    }
    send(medium, 3, SECOND, Rate.DSSS_1);
    assertThat(heard()).containsExactly(1);
  }

  @Test
  void aRadioHearsNothingWhileItSends() {
    Medium medium = line(0, 100);
    send(medium, 1, 0, Rate.DSSS_1);
    send(medium, 0, MILLISECOND / 10, Rate.CCK_11);
    assertThat(heard()).isEmpty();
  }

  @Test
  void underRayleighFadingTheChanceOfReceptionIsExponential() {
    Medium medium = line(1, 250, 400);
    for (int i = 0; i < 8000; i++) {
      send(medium, 1 + i % 2, i * MILLISECOND, Rate.CCK_11);
    }
    double farther = Math.pow(400.0 / 250, 2.417);
    assertThat(heard().stream().filter(radio -> radio == 1).count() / 4000.0)
        .isCloseTo(Math.exp(-1), within(0.025));
    assertThat(heard.stream().filter(radio -> radio == 2).count() / 4000.0)
        .isCloseTo(Math.exp(-farther), within(0.01));
  }

  @Test
  void aPassingRadioIsHeardExactlyWhileInRange() {
    Medium medium = line(0, -1005);
    medium.radio(1).place.head(0, 995, 0, 100 * SECOND);
    for (int i = 0; i < 200; i++) {
      send(medium, 1, i * SECOND / 2, Rate.CCK_11);
    }
    assertThat(heard()).hasSize(50);
  }

  @Test
  void theTableOfPowersIsGoodToSixDigits() {
    var curve = new PowerCurve(-1.2085);
    for (double base = 1; base < 1e13; base *= 1.0137) {
      assertThat(curve.of(base)).isCloseTo(Math.pow(base, -1.2085), withinPercentage(0.0002));
    }
  }

  private Medium line(double nakagami, double... others) {
    List<Place> places = new ArrayList<>(List.of(new Place(0, 0)));
    Arrays.stream(others).forEach(x -> places.add(new Place(x, 0)));
    var channel = new Channel(16, 250, -82, nakagami);
    var medium = new Medium(agenda, channel, places, 16, 20, 1, signal -> {});
    medium
        .radio(0)
        .attach(
            new Radio.Monitor() {
              @Override
              public void sent(Signal signal) {}

              @Override
              public void received(Signal signal, double milliwatts) {
                heard.add(signal.frame.transmitter);
              }
            });
    return medium;
  }

  private void send(Medium medium, int radio, long nanos, Rate rate) {
    var frame = new Frame(radio, Hosts.ALL, new Arp(true, radio, 0), nanos);
    agenda.at(nanos, () -> medium.radio(radio).send(frame, rate));
  }

  private List<Integer> heard() {
    agenda.runUntil(100 * SECOND);
    return heard;
  }
}
