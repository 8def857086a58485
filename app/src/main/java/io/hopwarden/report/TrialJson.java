package io.hopwarden.report;

import io.hopwarden.defence.Admissions;
import io.hopwarden.defence.Isolation;
import io.hopwarden.defence.Trial;
import io.hopwarden.truth.Truth;
import java.util.List;

/** Simulated runs as JSON. */
public final class TrialJson extends JsonDocument {
  private TrialJson() {}

  public static String format(Trial trial) {
    var report = new TrialJson();
    return report.write(
        () -> {
          report.run(trial);
          report.objects(
              "over_time",
              trial.measurement().overTime(),
              second -> report.figures(TrialFigures.stretch(second)));
        });
  }

  /** The means at the top, and each run below them. */
  public static String format(List<Trial> trials) {
    var report = new TrialJson();
    return report.write(
        () -> {
          report.json.writeStringProperty("scenario", trials.get(0).scenario().name());
          report.figures(TrialFigures.means(trials));
          report.objects("runs", trials, report::run);
        });
  }

  private void run(Trial trial) {
    json.writeStringProperty("scenario", trial.scenario().name());
    json.writeNumberProperty("seed", trial.scenario().seed());
    figures(TrialFigures.overall(trial));
    json.writeNumberProperty("frames", trial.outcome().frames());
    objects("attackers", trial.attackers(), node -> attacker(trial, node));
    json.writeStringProperty(
        "defence", trial.defended() ? Text.word(trial.scenario().defence().mode()) : "none");
    objects("isolations", trial.isolations(), isolation -> isolation(trial, isolation));
    trial.admissions().ifPresent(this::admissions);
  }

  private void attacker(Trial trial, int number) {
    Truth.Node node = node(trial, number);
    json.writeStringProperty("attack", node.attack());
    json.writeStringProperty("behaviour", node.behaviour());
    number("start_s", node.startSeconds());
    number("first_act_s", node.firstActSeconds());
    json.writeNumberProperty("acts", node.acts());
    number("time_to_detection_s", trial.detectionSeconds(number));
  }

  private void isolation(Trial trial, Isolation isolation) {
    node(trial, isolation.node());
    number("start_s", isolation.startSeconds());
    number("end_s", isolation.endSeconds());
    number(
        "accuser", isolation.accuser().isPresent() ? isolation.accuser().getAsInt() : Double.NaN);
    strings("attacks", isolation.attacks().stream().map(Text::word).toList());
    json.writeBooleanProperty("honest", trial.unjust(isolation));
  }

  private void admissions(Admissions admissions) {
    json.writeObjectPropertyStart("admission");
    json.writeNumberProperty("challenges", admissions.challenges());
    json.writeNumberProperty("refusals", admissions.refusals());
    json.writeNumberProperty("admitted", admissions.admitted());
    json.writeNumberProperty("keyless", admissions.keyless().size());
    json.writeNumberProperty("keyless_admitted", admissions.keylessAdmitted().size());
    json.writeEndObject();
  }

  private Truth.Node node(Trial trial, int number) {
    Truth.Node node = trial.truth().nodes().get(number);
    json.writeNumberProperty("node", number);
    json.writeStringProperty("mac", node.mac());
    json.writeStringProperty("ip", node.ip());
    return node;
  }

  private void number(String key, double value) {
    NetworkFigure.plain(key, "", "", value).write(json);
  }

  private void figures(List<NetworkFigure> figures) {
    figures.forEach(figure -> figure.write(json));
  }
}
