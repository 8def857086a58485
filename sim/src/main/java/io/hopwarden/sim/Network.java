package io.hopwarden.sim;

import io.hopwarden.capture.InputException;
import io.hopwarden.measure.Meter;
import io.hopwarden.measure.Power;
import io.hopwarden.protocol.Time;
import io.hopwarden.scenario.Aodv;
import io.hopwarden.scenario.Oddity;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.aodv.Parameters;
import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.node.Host;
import io.hopwarden.sim.node.Ledger;
import io.hopwarden.sim.radio.Channel;
import io.hopwarden.sim.radio.Mac;
import io.hopwarden.sim.radio.Medium;
import io.hopwarden.sim.radio.Place;
import io.hopwarden.sim.radio.Radio;
import io.hopwarden.sim.radio.Rate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A scenario's network with every node honest, ready to run. */
final class Network {
  /** What the radios draw. */
  private static final Power POWER = Power.WIFI;

  final Agenda agenda = new Agenda();
  final Meter meter = new Meter(0, Time.SECOND, POWER);
  final Meter amongHonest = new Meter(0, Time.SECOND, POWER);
  final Ledger ledger = new Ledger(meter, amongHonest);
  final List<Host> hosts = new ArrayList<>();
  final List<Radio> sniffers = new ArrayList<>();

  Network(Scenario scenario) throws InputException {
    List<Place> places = new ArrayList<>(Layout.nodes(scenario));
    var topology = new Topology(places, scenario.radio().rangeMetres());
    places.addAll(Layout.sniffers(scenario));
    Medium medium = medium(scenario, places);
    var shared =
        new Host.Shared(
            agenda, ledger, mac(scenario), scenario.mac().arp(), aodv(scenario), scenario.seed());
    for (int i = 0; i < places.size(); i++) {
      if (i < topology.size()) {
        hosts.add(new Host(medium.radio(i), shared));
      } else {
        sniffers.add(medium.radio(i));
      }
    }
    Set<Integer> fixed = Set.copyOf(scenario.mobility().fixed());
    for (Host host : hosts) {
      if (scenario.mobility().maxSpeed() > 0 && !fixed.contains(host.index)) {
        new Waypoints(scenario, agenda, host.radio.place, host.index).pause();
      }
      if (scenario.batteryJoules() > 0) {
        drain(host, scenario.batteryJoules());
      }
    }
    for (Oddity oddity : scenario.oddities()) {
      Host host = hosts.get(oddity.node());
      if (oddity instanceof Oddity.Loud loud) {
        host.radio.amplify(loud.power());
      } else if (oddity instanceof Oddity.Dying dying) {
        agenda.at(Agenda.nanos(dying.atSeconds()), host::die);
      }
    }
    new Flows(scenario, agenda, hosts, topology).start();
  }

  /** Looks at a battery again at the earliest time at which it could be empty. */
  private void drain(Host host, double joules) {
    Radio radio = host.radio;
    double left = joules - POWER.joules(radio.sendingNanos(), radio.receivingNanos(), agenda.now());
    if (left <= 0) {
      host.die();
    } else {
      long safe = Agenda.nanos(left / POWER.transmitWatts());
      agenda.after(Math.max(Time.MILLISECOND, safe), () -> drain(host, joules));
    }
  }

  private Medium medium(Scenario scenario, List<Place> places) {
    var radio = scenario.radio();
    // A node at exactly the range is in reach, however the arithmetic rounds.
    double range = radio.rangeMetres() * (1 + 1e-12);
    var channel = new Channel(radio.txPowerDbm(), range, radio.sensitivityDbm(), radio.nakagamiM());
    double topSpeed = scenario.mobility().maxSpeed();
    return new Medium(
        agenda, channel, places, radio.txPowerDbm(), topSpeed, scenario.seed(), ledger::ended);
  }

  private static Mac.Settings mac(Scenario scenario) {
    return new Mac.Settings(
        Rate.of(scenario.radio().dataRateMbps()),
        Rate.of(scenario.radio().basicRateMbps()),
        scenario.mac().retryLimit(),
        scenario.mac().queuePackets(),
        Agenda.nanos(scenario.mac().queueDelaySeconds()));
  }

  private static Parameters aodv(Scenario scenario) {
    var aodv = scenario.aodv();
    return new Parameters(
        aodv.hello(),
        Agenda.nanos(aodv.helloIntervalSeconds()),
        aodv.allowedHelloLoss(),
        Agenda.nanos(aodv.activeRouteTimeoutSeconds()),
        aodv.expandingRing(),
        aodv.gratuitous(),
        aodv.destinationOnly(),
        aodv.netDiameter(),
        aodv.rreqRetries(),
        aodv.rreqRatelimit(),
        aodv.dialect() == Aodv.Dialect.NS3);
  }
}
