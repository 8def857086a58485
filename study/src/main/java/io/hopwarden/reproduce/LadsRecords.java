package io.hopwarden.reproduce;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Axis;
import io.hopwarden.chart.Bars;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Estimate;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The lads paper's data set: one run with the blackhole and one without, charted and exported. */
final class LadsRecords {
  static final int PRINTED_RECORDS = 13_336;
  static final int PRINTED_MALICIOUS = 2_954;

  /** One node's messages. */
  private static final class Sender {
    int requests;
    int replies;
    int malicious;
  }

  private LadsRecords() {}

  static void describe(Page page, Table clean, Table attacked) throws InputException {
    page.heading("the data set");
    Map<String, Sender> senders = senders(attacked);
    Page.Rows sizes =
        page.table(
            "sizes",
            "AODV transmissions. One of the paper's tables has 8,225 records instead",
            List.of("Run", "Records", "Malicious"));
    sizes.add("paper", PRINTED_RECORDS, PRINTED_MALICIOUS);
    sizes.add("ours, no attacker", clean.rows(), 0);
    sizes.add(
        "ours, attacked",
        attacked.rows(),
        senders.values().stream().mapToInt(sender -> sender.malicious).sum());
    page.say(
        "The counts follow the radio's range and the flows, which are our choice. With --output,"
            + " the records are in lads-data-set-clean.csv and lads-data-set-attacked.csv.");
    page.add(chart(page.name("messages clean"), "without the attacker", senders(clean)));
    page.add(chart(page.name("messages attacked"), "with the attacker", senders));
    export(page, "clean", clean);
    export(page, "attacked", attacked);

    senders.values().stream()
        .filter(sender -> sender.malicious > 0)
        .forEach(
            blackhole ->
                page.say(
                    "The blackhole sent %d replies and %d requests. It is set to behave as the paper"
                        + " assumes, so this is no test of that assumption.",
                    blackhole.replies, blackhole.requests));
  }

  private static Map<String, Sender> senders(Table records) throws InputException {
    Column node = Fit.column(records, "node");
    Column request = Fit.column(records, "is_request");
    Column reply = Fit.column(records, "is_reply");
    Column label = Fit.column(records, Fit.LABEL);
    var senders = new TreeMap<String, Sender>();
    for (int row = 0; row < records.rows(); row++) {
      Sender sender = senders.computeIfAbsent(node.text(row), unused -> new Sender());
      sender.requests += (int) request.number(row);
      sender.replies += (int) reply.number(row);
      sender.malicious += label.text(row).equals("normal") ? 0 : 1;
    }
    return senders;
  }

  private static Bars chart(String name, String run, Map<String, Sender> senders) {
    var nodes = new ArrayList<String>();
    senders
        .values()
        .forEach(s -> nodes.add(nodes.size() + 1 + (s.malicious > 0 ? " (blackhole)" : "")));
    return new Bars(
        name,
        "Route requests and replies that each node sent, " + run,
        "Node",
        nodes,
        Axis.fromZero("Messages"),
        List.of(
            new Bars.Series(
                "requests", senders.values().stream().map(s -> Estimate.of(s.requests)).toList()),
            new Bars.Series(
                "replies", senders.values().stream().map(s -> Estimate.of(s.replies)).toList())));
  }

  private static void export(Page page, String run, Table records) {
    List<Column> columns = records.columns();
    Page.Rows rows =
        page.data(
            "data set " + run,
            "One record for each AODV transmission",
            columns.stream().map(Column::name).toList());
    IntStream.range(0, records.rows())
        .forEach(row -> rows.add(columns.stream().map(column -> cell(column, row)).toList()));
  }

  /** By way of its text, so that a float does not gain digits. */
  private static Cell cell(Column column, int row) {
    String text = column.text(row);
    return column.isNumeric() && !text.isEmpty()
        ? Cell.of(Double.parseDouble(text), 3)
        : Cell.of(text);
  }
}
