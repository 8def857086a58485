package io.hopwarden.sim.radio;

import io.hopwarden.protocol.Time;
import io.hopwarden.sim.event.Agenda;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The air: which radios lie near a sender, and which signals overlap.
 *
 * <p>A frame costs one event, at its end, however many hear it. Each radio keeps a list of those
 * that could be in reach, with a margin for movement, and renews it only when the margin may be
 * used up (Verlet's lists). Interference is worked out only for a frame that is being received,
 * from the few signals near it. Distant ones, each too weak to matter alone, are summed once, at
 * the sender. No step grows with the size of the network.
 */
public final class Medium {
  /** The margin for movement, as a share of the usual reach. */
  private static final double MARGIN = 0.2;

  final Agenda agenda;
  final Channel channel;
  private final Consumer<Signal> ended;
  private final List<Place> places;
  private final List<Radio> radios = new ArrayList<>();
  private final double cellMetres;
  private final double marginMetres;
  private final long epochNanos;
  private final Cells<Signal> onAir;
  private final List<Signal> nearby = new ArrayList<>();
  private Cells<Radio> sorted;
  private long staleNanos;
  private double widestMetres;

  /** Gives each place a radio of this power. None moves faster than {@code topSpeed}, in m/s. */
  public Medium(
      Agenda agenda,
      Channel channel,
      List<Place> places,
      double powerDbm,
      double topSpeed,
      long seed,
      Consumer<Signal> ended) {
    this.ended = ended;
    this.agenda = agenda;
    this.channel = channel;
    this.places = places;
    double milliwatts = Channel.linear(powerDbm);
    cellMetres = channel.reachMetres(milliwatts);
    marginMetres = topSpeed > 0 ? MARGIN * cellMetres : 0;
    epochNanos =
        topSpeed > 0 ? Agenda.nanos(Math.min(1e6, marginMetres / 2 / topSpeed)) : -Time.NEVER;
    onAir = new Cells<>(places, channel.disturbanceMetres(milliwatts));
    sorted = new Cells<>(places, cellMetres);
    for (Place place : places) {
      radios.add(new Radio(this, radios.size(), place, milliwatts, seed));
    }
  }

  public Radio radio(int index) {
    return radios.get(index);
  }

  /** Until when an answer of {@link #around} holds. */
  long staleNanos() {
    return staleNanos;
  }

  /** Every other radio that the sender could reach before {@link #staleNanos}. */
  Radio[] around(Radio sender) {
    long now = agenda.now();
    if (now >= staleNanos) {
      staleNanos = now + epochNanos;
      sorted = new Cells<>(places, cellMetres);
      for (Radio radio : radios) {
        radio.place.update(now);
        sorted.at(radio.place.x, radio.place.y).add(radio);
      }
    }
    Place from = sender.place.update(now);
    double limit = sender.reachMetres + marginMetres;
    var around = new ArrayList<Radio>();
    for (Radio radio : sorted.near(from.x, from.y, limit + marginMetres, new ArrayList<>())) {
      if (radio != sender && radio.place.update(now).squareTo(from.x, from.y) <= limit * limit) {
        around.add(radio);
      }
    }
    return around.toArray(new Radio[0]);
  }

  /** A radio has this power. */
  void allowFor(double milliwatts) {
    widestMetres = Math.max(widestMetres, channel.disturbanceMetres(milliwatts));
  }

  void begin(Signal signal) {
    signal.background = channel.noise;
    onAir.near(signal.x, signal.y, widestMetres, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Signal other = nearby.get(i);
      if (other.isNear(signal)) {
        signal.rivals.add(other);
      } else {
        double power = channel.meanPower(other, other.squareTo(signal));
        signal.background += power >= channel.faintest ? power : 0;
      }
      if (signal.isNear(other)) {
        other.rivals.add(signal);
      }
    }
    onAir.at(signal.x, signal.y).add(signal);
  }

  void end(Signal signal) {
    onAir.at(signal.x, signal.y).remove(signal);
    signal.rivals.clear();
    ended.accept(signal);
  }

  /**
   * The background and the rivals of a signal at a radio, of those on the air in this span of time.
   */
  double interference(Signal signal, Radio at, long fromNanos, long toNanos) {
    double sum = signal.background;
    for (int i = 0; i < signal.rivals.size(); i++) {
      Signal rival = signal.rivals.get(i);
      if (rival.startNanos <= toNanos && rival.endNanos > fromNanos) {
        sum += channel.power(rival, at);
      }
    }
    return sum;
  }

  /** Whether the interference stayed within this from a signal's start to its end. */
  boolean quietThroughout(Signal signal, Radio at, double tolerated) {
    if (interference(signal, at, signal.startNanos, signal.endNanos - 1) <= tolerated) {
      return true;
    }
    for (Signal rival : signal.rivals) {
      long peak = Math.max(rival.startNanos, signal.startNanos);
      if (peak < signal.endNanos && interference(signal, at, peak, peak) > tolerated) {
        return false;
      }
    }
    return signal.background <= tolerated;
  }
}
