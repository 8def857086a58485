package io.hopwarden.sim;

import io.hopwarden.protocol.Time;
import io.hopwarden.scenario.Mobility;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.radio.Place;

/** Random waypoint movement of one node: pause, go straight to a random point, and again. */
final class Waypoints {
  private final Scenario scenario;
  private final Agenda agenda;
  private final Place place;
  private final Dice dice;

  Waypoints(Scenario scenario, Agenda agenda, Place place, int node) {
    this.scenario = scenario;
    this.agenda = agenda;
    this.place = place;
    dice = new Dice(scenario.seed(), Dice.Purpose.MOBILITY, node);
  }

  void pause() {
    place.stop(agenda.now());
    agenda.after(Agenda.nanos(scenario.mobility().pauseSeconds()), this::go);
  }

  private void go() {
    Mobility mobility = scenario.mobility();
    Place goal = Layout.anywhere(scenario.field(), dice);
    double metres = Math.sqrt(place.update(agenda.now()).squareTo(goal.x(), goal.y()));
    double seconds = metres / dice.between(mobility.minSpeed(), mobility.maxSpeed());
    long travel = Math.min(-Time.NEVER, Math.max(10 * Time.MILLISECOND, Agenda.nanos(seconds)));
    place.head(agenda.now(), goal.x(), goal.y(), travel);
    agenda.after(travel, this::pause);
  }
}
