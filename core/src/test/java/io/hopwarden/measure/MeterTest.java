package io.hopwarden.measure;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Control;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeterTest {
  private static final Flow FLOW = new Flow(Address.ipv4(1), Address.ipv4(2));

  private final Meter meter = new Meter(100 * SECOND, 4 * SECOND, new Power(3, 2, 1));

  @Test
  void packetCountsInTheStretchInWhichItWasSent() {
    for (long second : new long[] {103, 104, 105, 109}) {
      meter.sent(FLOW, second * SECOND);
    }
    meter.aired(FLOW, 103 * SECOND);
    meter.aired(FLOW, 104 * SECOND);
    meter.delivered(FLOW, 103 * SECOND, 104 * SECOND, 104_500 * MILLISECOND, 100, 3);
    meter.control(101 * SECOND, Control.HELLO);
    meter.control(110 * SECOND, Control.REQUEST);

    Measurement run = meter.read(2, 110 * SECOND);

    Delivery data = run.overall().data();
    assertThat(data.ratio()).isEqualTo(0.25);
    assertThat(data.airRatio()).isEqualTo(0.5);
    assertThat(data.meanHops()).isEqualTo(3);
    assertThat(data.meanDelaySeconds()).isEqualTo(1.5);
    assertThat(data.meanAirDelaySeconds()).isEqualTo(0.5);
    Figures all = run.overall();
    assertThat(all.data().throughputBps(all.endNanos() - all.startNanos()))
        .isCloseTo(80, within(1e-9));
    assertThat(run.overall().overhead()).isEqualTo(2);
    assertThat(run.flows()).containsEntry(FLOW, data);
    assertThat(run.overTime()).map(part -> part.data().ratio()).containsExactly(1.0, 0.0, 0.0);
    assertThat(run.overTime()).map(Figures::controlPackets).containsExactly(1L, 0L, 1L);
    assertThat(run.overTime().get(1).data().meanHops()).isNaN();
    assertThat(run.lifetimeNanos()).isEmpty();
  }

  @Test
  void deadNodeDrawsNothing() {
    meter.transmitted(101 * SECOND, SECOND);
    meter.received(101 * SECOND, 2 * SECOND);
    meter.died(105 * SECOND);

    Measurement run = meter.read(2, 110 * SECOND);

    assertThat(run.overall().trafficJoules()).isEqualTo(3 + 4);
    assertThat(run.overall().energyJoules()).isEqualTo(3 + 4 + 12);
    assertThat(run.overTime()).map(Figures::energyJoules).containsExactly(12.0, 5.0, 2.0);
    assertThat(run.overTime()).map(Figures::alive).containsExactly(2, 1, 1);
    assertThat(run.lifetimeNanos()).hasValue(5 * SECOND);
  }

  @ParameterizedTest
  @CsvSource({"14, 1, 304", "14, 11, 203", "14, 6, 44", "14, 24, 28", "1536, 54, 248"})
  void airtimeFollowsTheStandard(int bytes, double rateMbps, long micros) {
    assertThat(Airtime.nanos(bytes, rateMbps)).isEqualTo(micros * 1000);
  }
}
