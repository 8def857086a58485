package io.hopwarden.measure;

import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Coverage;
import io.hopwarden.observe.Journey;
import io.hopwarden.observe.Journeys;
import io.hopwarden.observe.Network;
import io.hopwarden.observe.Observer;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.DefencePorts;
import io.hopwarden.protocol.Telemetry;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import it.unimi.dsi.fastutil.objects.Object2DoubleMap;
import it.unimi.dsi.fastutil.objects.Object2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Feeds a {@link Meter} from captured transmissions, and says which figures they cannot show. */
public final class Gauge implements TransmissionSink, Telemetry {
  /** A router that has greeted, and then says nothing for this long, has stopped. */
  private static final long SILENCE = 10 * SECOND;

  private final Observer observer = Observer.withoutDuties(Tap::new);
  private final OwnCaptures own = new OwnCaptures();
  private final Journeys journeys = new Journeys(observer.network(), own::has, this::count);
  private final Limits limits = new Limits(own);
  private final Logbook logbook = new Logbook();
  private final Object2DoubleMap<Address> batteries = new Object2DoubleOpenHashMap<>();
  private final long stepNanos;
  private final Power power;
  private Meter meter;
  private boolean started;

  /** Figures over time come in stretches of {@code stepNanos}, from the first transmission. */
  public Gauge(long stepNanos, Power power) {
    this.stepNanos = stepNanos;
    this.power = power;
    meter = new Meter(0, stepNanos, power);
  }

  @Override
  public void accept(Transmission heard) {
    start(heard.timeNanos);
    limits.heard(heard);
    if (own.sentHere(heard)) {
      meter.transmitted(heard.timeNanos, Airtime.nanos(heard));
    } else {
      meter.received(heard.timeNanos, Airtime.nanos(heard));
    }
    observer.accept(heard);
    journeys.sweep();
  }

  private void start(long timeNanos) {
    if (!started) {
      started = true;
      meter = new Meter(timeNanos, stepNanos, power);
    }
  }

  @Override
  public void made(Transmission packet) {
    start(packet.timeNanos);
    limits.logged = true;
    logbook.made(packet, meter);
  }

  @Override
  public void delivered(Transmission packet, int hops) {
    limits.arrivals = true;
    logbook.delivered(packet, hops, meter);
  }

  @Override
  public void battery(Address node, long timeNanos, double joules) {
    start(timeNanos);
    limits.batteries = true;
    double before = batteries.getOrDefault(node, joules);
    if (batteries.size() < Meter.MOST_FLOWS || batteries.containsKey(node)) {
      batteries.put(node, joules);
    }
    meter.drained(timeNanos, Math.max(0, before - joules));
    if (joules == 0 && before > 0) {
      meter.died(timeNanos);
    }
  }

  @Override
  public void advanceTo(long timeNanos) {
    observer.advanceTo(timeNanos);
    journeys.sweep();
  }

  @Override
  public void interrupt() {
    journeys.endAll();
  }

  /** Ends the run, of whose input these notes tell. */
  public Statistics finish(List<String> inputNotes) {
    journeys.endAll();
    Network network = observer.network();
    long endNanos = started ? network.now() : 0;
    List<Radio> radios = network.radios().stream().filter(Coverage::listed).toList();
    for (Radio radio : radios) {
      Tap tap = (Tap) radio.conduct();
      if (batteries.isEmpty() && tap.greets && endNanos - tap.latestNanos > SILENCE) {
        meter.died(tap.latestNanos);
      }
    }
    Measurement heard = meter.read(radios.size(), endNanos);
    List<String> notes = new ArrayList<>(inputNotes);
    if (heard.flows().size() == Meter.MOST_FLOWS) {
      notes.add("only the first " + Meter.MOST_FLOWS + " flows are listed; the totals count all");
    }
    if (heard.overTime().size() == Meter.MOST_STRETCHES) {
      notes.add("the last of " + Meter.MOST_STRETCHES + " stretches holds the rest of the run");
    }
    return new Statistics(
        heard,
        limits.unknown(radios, network, heard.overall()),
        limits.unknownFlows(heard.flows()),
        List.copyOf(notes),
        limits.logged);
  }

  private void count(Journey packet) {
    var flow = new Flow(packet.source(), packet.destination());
    long sent = packet.firstNanos();
    meter.sent(flow, sent);
    meter.aired(flow, sent);
    if (packet.end() == Journey.End.DELIVERED) {
      long arrived = Math.max(sent, packet.lastNanos());
      meter.delivered(flow, sent, sent, arrived, packet.payloadBytes(), packet.hops());
    } else if (packet.end() == Journey.End.UNKNOWN) {
      limits.lostSightOf(flow);
    }
  }

  /** Takes what one radio sends. */
  private final class Tap implements Conduct {
    private final Radio radio;
    private boolean greets;
    private long latestNanos;

    Tap(Radio radio) {
      this.radio = radio;
    }

    @Override
    public void transmitted(Transmission frame, @Nullable Radio receiver) {
      latestNanos = frame.timeNanos;
      Control type = DefencePorts.carry(frame) ? Control.DEFENCE : observer.controlType(frame);
      if (type != null) {
        meter.control(frame.timeNanos, type);
      } else if (frame.sender.kind() != Address.Kind.NODE) {
        journeys.transmitted(radio, receiver, frame);
      } else if (frame.sender.equals(frame.source)) {
        logbook.aired(frame, meter);
      }
    }

    @Override
    public void heardAgain(Transmission copy) {
      journeys.heardAgain(radio, copy);
    }

    @Override
    public void greeted(Address identity, double mostPerSecond, Transmission hello) {
      greets = true;
    }
  }
}
