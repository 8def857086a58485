package io.hopwarden.report;

import io.hopwarden.defence.Trial;
import io.hopwarden.measure.Delivery;
import io.hopwarden.truth.Truth;
import java.util.ArrayList;
import java.util.List;

/** What a user should know before trusting a simulated run. */
public final class TrialNotes {
  private TrialNotes() {}

  public static List<String> of(Trial trial) {
    List<String> notes = new ArrayList<>(trial.notes());
    Delivery data = trial.measurement().overall().data();
    if (2 * data.aired() < data.sent()) {
      notes.add(
          "most packets never left their source, for want of a route or of airtime;"
              + " a route is at most aodv.net_diameter = "
              + trial.scenario().aodv().netDiameter()
              + " hops long");
    }
    for (int number : trial.attackers()) {
      Truth.Node node = trial.truth().nodes().get(number);
      if (node.acts() < Truth.Node.SCORED_FROM && Double.isNaN(trial.detectionSeconds(number))) {
        notes.add(
            "an attacker of kind "
                + node.behaviour()
                + " acted fewer than "
                + Truth.Node.SCORED_FROM
                + " times, too few to judge by; see attacker.node, attacker.start_s, and"
                + " traffic.session_s, which makes flows seek new routes");
      }
    }
    return notes;
  }
}
