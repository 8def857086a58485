package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Packet;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Transmission;
import java.util.Locale;

/**
 * Readings that keep disagreeing with those of the nearest sensors. A reading counts only as its
 * origin transmitted it, so nothing that a relay does to it can tell against the origin. The
 * constants are explained in docs/detection.md.
 */
final class Injection implements Conduct {
  /** A reading is off at this many times the usual difference between neighbours. */
  private static final double OFF = 6;

  /** The honest chance of being off on one given side, which a noisy sensor stays under. */
  private static final double OFF_CHANCE = 0.3;

  private static final double WILD = 20;

  /** The honest chance of a wild reading, or of one that is not a number: a glitch. */
  private static final double WILD_CHANCE = 0.05;

  /** The honest chance of repeating a reading while no neighbour ever does. */
  private static final double STUCK_CHANCE = 0.5;

  /** Readings closer together than this are one trial, since they err together. */
  private static final long SPACING = 3 * SECOND / 4;

  private static final int REMEMBERED = 16;

  /** No sum of differences up to this overflows. */
  private static final double LARGEST = 1e150;

  private final Neighbourhood place = new Neighbourhood();
  private final Court court;
  private final Readings layout;
  private final Charge disagreeing;
  private final Charge stuck;
  private final Peers.Member differences;
  private Mixture high = new Mixture();
  private Mixture low = new Mixture();
  private Mixture wild = new Mixture();
  private Wealth repeats = new Wealth();

  /** The latest trials, oldest first. One reading of a witness serves no more than these. */
  private final long[] trialNanos = {NEVER, NEVER, NEVER};

  private int hopLimit;
  private double ownReading;
  private double theirReading;

  Injection(Dossier dossier, Readings layout) {
    this.layout = layout;
    court = dossier.court();
    differences = court.readingDifferences.join(REMEMBERED);
    disagreeing = new Charge(dossier, () -> Attack.INJECTION, this::disagreementSummary);
    stuck = new Charge(dossier, () -> Attack.INJECTION, this::stuckSummary);
  }

  /** Forgets the evidence, and keeps its place among the sensors. */
  void pardon() {
    high = new Mixture();
    low = new Mixture();
    wild = new Mixture();
    repeats = new Wealth();
    disagreeing.withdraw();
    stuck.withdraw();
  }

  @Override
  public void adjoins(Radio other) {
    if (other.conduct() instanceof Dossier dossier && dossier.injection != null) {
      place.join(dossier.injection.place);
    }
  }

  @Override
  public void originated(Transmission packet) {
    // A packet that has looped back to its origin has been in other hands.
    if (!layout.in(packet) || packet.hopLimit < hopLimit) {
      return;
    }
    hopLimit = packet.hopLimit;
    court.readings++;
    long now = court.now();
    double reading = layout.of(packet);
    Sensor sensor = place.sensor(packet.destinationPort);
    sensor.read(Math.abs(reading) < LARGEST ? reading : Double.NaN, now);
    if (now - trialNanos[trialNanos.length - 1] < SPACING) {
      return;
    }
    Witnesses witnesses = place.witnesses(packet.destinationPort, now);
    if (witnesses.reporting().size() >= Witnesses.FEWEST
        && witnesses.reporting().stream().allMatch(other -> other.timeNanos > trialNanos[0])) {
      System.arraycopy(trialNanos, 1, trialNanos, 0, trialNanos.length - 1);
      trialNanos[trialNanos.length - 1] = now;
      court.readingsCompared++;
      compare(sensor, witnesses, packet);
      if (witnesses.allRestless() && !Double.isNaN(sensor.value)) {
        checkMovement(sensor, packet);
      }
      place.discredited =
          disagreeing.verdict() == Verdict.MALICIOUS || stuck.verdict() == Verdict.MALICIOUS;
    }
  }

  private void compare(Sensor sensor, Witnesses witnesses, Transmission packet) {
    long now = court.now();
    double deviation = sensor.value - witnesses.median();
    double difference = witnesses.differenceFrom(sensor.value);
    sensor.deviation = deviation;
    if (!Double.isNaN(difference) && !place.discredited) {
      differences.add(difference, 1);
      sensor.difference = differences.ownRate();
    }
    double step = Math.max(layout.type().integral() ? 1 : 0, witnesses.resolution());
    double usual =
        Math.max(
            step / 2, Math.max(witnesses.usualDifference(), differences.othersRate(0, 0, now)));
    double times =
        deviation == 0 || witnesses.share(sensor.value, deviation) ? 0 : deviation / usual;
    boolean isWild = Math.abs(times) > WILD || (Double.isNaN(sensor.value) && times != 0);
    double wealth =
        high.bet(times > OFF, OFF_CHANCE, now)
            + low.bet(times < -OFF, OFF_CHANCE, now)
            + wild.bet(isWild, WILD_CHANCE, now);
    if (isWild || Math.abs(times) > OFF) {
      ownReading = layout.of(packet);
      theirReading = witnesses.median();
      disagreeing.act(new Packet(packet), "a reading of " + example());
      disagreeing.weigh(wealth / 4);
    } else {
      disagreeing.pass();
      disagreeing.dossier.behaved(Amends.Role.REPORTING);
    }
  }

  /** A sensor that has never been restless may just be coarser than its neighbours. */
  private void checkMovement(Sensor sensor, Transmission packet) {
    double wealth =
        repeats.bet(sensor.still(), STUCK_CHANCE, Mixture.nearlyAlways(STUCK_CHANCE), court.now());
    if (sensor.still()) {
      stuck.act(new Packet(packet), "the reading " + number(sensor.value) + " once more");
      stuck.weigh(wealth / 4, sensor.everRestless() ? Verdict.MALICIOUS : Verdict.SUSPECT);
    } else {
      stuck.pass();
    }
  }

  private String example() {
    return number(ownReading) + " where its neighbours read " + number(theirReading);
  }

  private static String number(double reading) {
    return String.format(Locale.ROOT, "%.5g", reading);
  }

  private String disagreementSummary() {
    return "disagreed with all its neighbours in "
        + disagreeing.acts()
        + " of "
        + disagreeing.trials()
        + " readings (the latest "
        + example()
        + ")";
  }

  private String stuckSummary() {
    return "repeated its reading "
        + stuck.acts()
        + " times while all its neighbours' kept changing";
  }
}
