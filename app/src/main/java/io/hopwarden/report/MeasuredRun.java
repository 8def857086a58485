package io.hopwarden.report;

import io.hopwarden.measure.Delivery;
import io.hopwarden.measure.Figures;
import io.hopwarden.measure.Flow;
import io.hopwarden.measure.Statistics;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The figures of one run's captures, as the rows that {@code stats} reports. */
public record MeasuredRun(String name, Statistics statistics) {
  /** Figures, after the labels that say what they are of. */
  record Row(Map<String, String> labels, List<NetworkFigure> figures) {}

  /** What a user should know: of the input, and why each unknown aspect is. */
  public List<String> notes() {
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    statistics
        .unknown()
        .forEach(
            (aspect, reason) ->
                byReason.computeIfAbsent(reason, any -> new ArrayList<>()).add(Text.word(aspect)));
    List<String> notes = new ArrayList<>(statistics.notes());
    byReason.forEach(
        (reason, aspects) ->
            notes.add("no figures for " + String.join(" or ", aspects) + ": " + reason));
    return notes;
  }

  Row overall() {
    return new Row(Map.of(), NetworkFigure.of(statistics.heard(), statistics.unknown().keySet()));
  }

  List<Row> overTime() {
    long start = statistics.heard().overall().startNanos();
    List<Row> rows = new ArrayList<>();
    for (Figures part : statistics.heard().overTime()) {
      List<NetworkFigure> figures = new ArrayList<>();
      figures.add(time("from_s", "from s", part.startNanos() - start));
      figures.add(time("to_s", "to s", part.endNanos() - start));
      figures.addAll(NetworkFigure.of(part, statistics.unknown().keySet()));
      rows.add(new Row(Map.of(), figures));
    }
    return rows;
  }

  List<Row> flows() {
    long duration = NetworkFigure.duration(statistics.heard().overall());
    return statistics.heard().flows().entrySet().stream()
        .map(
            flow ->
                row(
                    flow.getKey(),
                    NetworkFigure.of(
                        flow.getValue(),
                        duration,
                        statistics.unknownFlows().contains(flow.getKey()))))
        .toList();
  }

  /** A row with the columns of a flow, for a table that has none. */
  static Row noFlow() {
    return row(
        new Flow(Address.NONE, Address.NONE),
        NetworkFigure.of(new Delivery(0, 0, 0, 0, 0, 0, 0), 0, true));
  }

  private static Row row(Flow flow, List<NetworkFigure> figures) {
    Map<String, String> ends = new LinkedHashMap<>();
    ends.put("source", flow.source().toString());
    ends.put("destination", flow.destination().toString());
    return new Row(ends, figures);
  }

  private static NetworkFigure time(String key, String title, long nanos) {
    return NetworkFigure.plain(key, title, "%,.1f", Time.seconds(nanos));
  }
}
