package io.hopwarden.report;

import io.hopwarden.Report;
import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import java.util.List;

/** Verdicts for scripts, as one JSON object. Its fields may be added to but never changed. */
public final class JsonReport extends JsonDocument {
  private final Names names;

  private JsonReport(Names names) {
    this.names = names;
  }

  public static String format(List<Run> runs, Names names) {
    var report = new JsonReport(names);
    return report.write(() -> report.document(runs));
  }

  private void document(List<Run> runs) {
    if (runs.get(0).path().isPresent()) {
      objects("runs", runs, this::run);
    } else {
      run(runs.get(0));
    }
  }

  private void run(Run run) {
    Report report = run.report();
    run.path().ifPresent(path -> json.writeStringProperty("run", path));
    json.writeNumberProperty("frames", report.frames());
    seconds("start_s", report.startNanos());
    seconds("end_s", report.endNanos());
    strings("files", report.files());
    strings("notes", report.notes());
    objects("nodes", report.nodes(), this::node);
    if (!report.lists().isEmpty()) {
      json.writeObjectPropertyStart("lists");
      report.lists().forEach(this::strings);
      json.writeEndObject();
    }
  }

  private void node(NodeReport node) {
    json.writeStringProperty("id", node.id());
    names.of(node).ifPresent(name -> json.writeStringProperty("name", name));
    strings("addresses", node.addresses());
    json.writeStringProperty("verdict", Text.word(node.verdict()));
    node.blindness().ifPresent(this::blindness);
    strings("attacks", node.attacks().stream().map(Text::word).toList());
    node.firstAlarmNanos()
        .ifPresentOrElse(
            nanos -> seconds("first_alarm_s", nanos),
            () -> json.writeNullProperty("first_alarm_s"));
    json.writeNumberProperty("handed", node.handed());
    json.writeNumberProperty("sent_on", node.sentOn());
    objects("evidence", node.evidence(), this::finding);
  }

  private void blindness(Blindness blindness) {
    json.writeStringProperty("reason", blindness.reason());
    json.writeStringProperty("reason_code", Text.word(blindness));
    json.writeStringProperty("advice", blindness.advice());
  }

  private void finding(Finding finding) {
    json.writeStringProperty("attack", Text.word(finding.attack()));
    json.writeStringProperty("verdict", Text.word(finding.verdict()));
    json.writeStringProperty("summary", finding.summary());
    seconds("since_s", finding.sinceNanos());
    objects("frames", finding.frames(), this::frame);
  }

  private void frame(Exhibit frame) {
    json.writeStringProperty("file", frame.file());
    json.writeNumberProperty("number", frame.number());
    json.writeStringProperty("comment", frame.comment());
  }

  private void seconds(String name, long nanos) {
    json.writeName(name).writeNumber(Text.seconds(nanos));
  }
}
