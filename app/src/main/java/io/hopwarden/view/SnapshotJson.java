package io.hopwarden.view;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.hopwarden.Report;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.input.SourceStatus;
import io.hopwarden.protocol.Time;
import io.hopwarden.report.EvidenceCapture;
import io.hopwarden.report.JsonDocument;
import io.hopwarden.report.Names;
import io.hopwarden.report.Run;
import io.hopwarden.report.Text;
import io.hopwarden.report.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Snapshots as the page reads them. {@code types.d.ts} describes the fields. */
public final class SnapshotJson extends JsonDocument {
  private final Fields out = new Fields(json);
  private final Names names;
  private final Predicate<String> detailed;

  private SnapshotJson(Names names, Predicate<String> detailed) {
    this.names = names;
    this.detailed = detailed;
  }

  /** Only the nodes whose ids pass the test get their evidence and their history. */
  public static String format(List<Snapshot> runs, Names names, Predicate<String> detailed) {
    var document = new SnapshotJson(names, detailed);
    return document.write(() -> document.objects("runs", runs, document::run));
  }

  private void run(Snapshot run) {
    Report report = run.report();
    out.text("title", run.title());
    out.text("headline", Wording.coverage(report));
    out.number("start_s", Time.seconds(report.startNanos()));
    out.number("seconds", since(run, report.endNanos()));
    out.texts("notes", report.notes().stream());
    out.texts("blind", blind(report));
    objects("nodes", report.nodes(), node -> node(run, node));
    links(run);
    out.numbers("times", run.samples(), sample -> since(run, sample.timeNanos));
    out.numbers("frames", run.samples(), sample -> (double) sample.frames);
    out.numbers("handed", run.samples(), sample -> (double) sample.handed);
    out.numbers("sent_on", run.samples(), sample -> (double) sample.sentOn);
    objects("events", run.events(), event -> event(run, event));
    if (run.setting().orElse(null) instanceof Snapshot.Live live) {
      objects("sources", live.sources(), this::source);
    } else if (run.setting().orElse(null) instanceof Snapshot.Simulated simulated) {
      out.object("simulation", () -> new TruthJson(out, simulated).write(report));
    }
  }

  /** The commonest cause first. */
  private static Stream<String> blind(Report report) {
    return report.nodes().stream()
        .flatMap(node -> node.blindness().stream())
        .collect(groupingBy(cause -> cause, counting()))
        .entrySet()
        .stream()
        .sorted(
            Map.Entry.<Blindness, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .map(each -> Wording.notJudged(each.getValue(), each.getKey()));
  }

  private void node(Snapshot run, NodeReport node) {
    out.text("id", node.id());
    out.text("label", names.label(node));
    strings("addresses", node.addresses());
    out.text("verdict", Text.word(node.verdict()));
    out.texts("attacks", node.attacks().stream().map(Text::word));
    json.writeNumberProperty("handed", node.handed());
    json.writeNumberProperty("sent_on", node.sentOn());
    if (detailed.test(node.id())) {
      out.object("detail", () -> detail(run, node));
    }
  }

  private void detail(Snapshot run, NodeReport node) {
    objects("findings", node.evidence(), finding -> finding(run, finding));
    node.firstAlarmNanos().ifPresent(nanos -> out.number("alarm", since(run, nanos)));
    node.blindness().ifPresent(cause -> out.text("reason", cause.reason()));
    node.blindness().ifPresent(cause -> out.text("advice", cause.advice()));
    out.texts(
        "lists",
        run.report().lists().entrySet().stream()
            .filter(list -> list.getValue().contains(node.id()))
            .map(list -> list.getKey().replace('_', ' ')));
    Map<String, String> checks = Wording.checks(node);
    if (!checks.isEmpty()) {
      var alone = new Report(List.of(), 0, 0, 0, List.of(node), List.of());
      out.text("check_title", Wording.checkTitle(node));
      out.texts("files", checks.keySet().stream());
      out.texts("checks", checks.values().stream());
      json.writeBinaryProperty(
          "pcapng", EvidenceCapture.format(List.of(new Run(Optional.empty(), alone)), names));
    }
    List<Optional<Sample.Point>> points =
        run.samples().stream().map(sample -> sample.of(node.id())).toList();
    if (points.stream().anyMatch(Optional::isPresent)) {
      out.object(
          "history",
          () -> {
            series("handed", points, point -> (double) point.handed());
            series("sent_on", points, point -> (double) point.sentOn());
            series("trust", points, Sample.Point::trust);
          });
    }
  }

  private void series(
      String name, List<Optional<Sample.Point>> points, ToDoubleFunction<Sample.Point> value) {
    out.numbers(name, points, point -> point.map(value::applyAsDouble).orElse(Double.NaN));
  }

  private void finding(Snapshot run, Finding finding) {
    out.text("verdict", Text.word(finding.verdict()));
    out.text("charge", Wording.charge(finding));
    out.number("since", since(run, finding.sinceNanos()));
    out.text("summary", finding.summary());
  }

  private void links(Snapshot run) {
    List<NodeReport> nodes = run.report().nodes();
    Map<String, Integer> owners = new HashMap<>();
    for (int i = 0; i < nodes.size(); i++) {
      for (String address : nodes.get(i).addresses()) {
        owners.putIfAbsent(address, i);
      }
      owners.put(nodes.get(i).id(), i);
    }
    json.writeArrayPropertyStart("links");
    for (Link link : run.links()) {
      int one = owners.getOrDefault(link.one().toString(), -1);
      int other = owners.getOrDefault(link.other().toString(), -1);
      if (one >= 0 && other >= 0 && one != other) {
        out.row(
            one,
            other,
            (double) link.frames(),
            Math.floor(since(run, link.firstNanos())),
            Math.ceil(since(run, link.lastNanos())));
      }
    }
    json.writeEndArray();
  }

  private void event(Snapshot run, Event event) {
    out.number("at", since(run, event.timeNanos()));
    event.untilNanos().ifPresent(nanos -> out.number("until", since(run, nanos)));
    out.text("node", event.node());
    out.text("kind", event.kind());
    out.text("text", event.text());
    out.text("alert", event.alert());
    out.text("decision", event.decision());
    strings("neighbours", event.neighbours());
  }

  private void source(SourceStatus source) {
    out.text("name", source.name());
    out.text("state", Text.word(source.state()));
    json.writeNumberProperty("frames", source.frames());
    json.writeNumberProperty("lost", source.lostFrames());
  }

  private static double since(Snapshot run, long nanos) {
    return Time.seconds(nanos - run.report().startNanos());
  }
}
