package io.hopwarden.reproduce;

import static io.hopwarden.reproduce.Page.percent;
import static io.hopwarden.reproduce.Page.share;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Cell;
import io.hopwarden.compare.Tally;
import io.hopwarden.detect.Detector;
import io.hopwarden.features.View;
import io.hopwarden.features.Windowing;
import io.hopwarden.learn.Confusion;
import io.hopwarden.learn.Metrics;
import io.hopwarden.learn.Model;
import io.hopwarden.method.Learned;
import io.hopwarden.table.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An SVM on AODV transmissions: in the paper's network, in larger ones, and where it is weak. */
record LadsStudy(Page page, Conditions conditions) {
  private static final double PRINTED_ACCURACY = 0.99;
  private static final double ABIP_ACCURACY = 0.97;

  private static final List<String> UNNAMED =
      List.of("is_request", "is_reply", "is_broadcast", "frame_power_db");

  /** The hop is the sender and the receiver. */
  private static final List<String> PRINTED =
      Stream.concat(Stream.of("node", "receiver"), UNNAMED.stream()).toList();

  private static final String NO_ATTACKER = "attacker=[]";

  /** A test network: the paper's, with these settings. */
  private record Network(String name, List<String> settings) {
    Network(String name, String... settings) {
      this(name, List.of(settings));
    }

    static Network larger(String name, int nodes, String... more) {
      long side = Math.round(100 * Math.sqrt(nodes));
      Stream<String> field =
          Stream.of(
              "field.nodes=" + nodes,
              "field.width_m=" + side,
              "field.height_m=" + side,
              "traffic.flows=" + nodes / 5,
              "traffic.rate_pps=2",
              "attacker.node=random",
              "duration_s=60");
      return new Network(name, Stream.concat(field, Stream.of(more)).toList());
    }
  }

  /** The blackhole is another node than in training, which a model that reads names cannot know. */
  private static final Network UNSEEN = new Network("the paper's", "attacker.node=2");

  private static final List<Network> FUTURE_WORK =
      List.of(
          Network.larger("25 nodes", 25),
          Network.larger("50 nodes", 50),
          Network.larger("25 nodes, 3 attackers", 25, "attacker.count=3"),
          Network.larger("25 nodes, 2 cooperating", 25, "attacker.cooperating=true"));

  private static final List<Network> WEAK =
      List.of(
          new Network("attacker at normal power", "attacker.node=2", "attacker.power=1"),
          new Network(
              "loud honest node",
              NO_ATTACKER,
              "oddity.kind=loud",
              "oddity.node=2",
              "oddity.power=5"),
          new Network("sniffers: signal for power", "attacker.node=2", "capture.sniffers=4"));

  void write() throws IOException {
    Table attacked = records(runs(Runs.Use.TRAINING, 1, new Network("attacked")));
    Table clean = records(runs(Runs.Use.TRAINING, 1, new Network("clean", NO_ATTACKER)));
    LadsRecords.describe(page, clean, attacked);

    int count = conditions.size(3, 1);
    Table training =
        records(
            runs(Runs.Use.TRAINING, count, new Network("training runs"))
                .and(runs(Runs.Use.TRAINING, count, new Network("clean", NO_ATTACKER))));
    Table test = records(testRuns(UNSEEN));
    var fits = new LinkedHashMap<String, Fit>();
    fits.put("without names", fit(training, UNNAMED, test));
    Fit ours = fit(training, View.MESSAGES.headings(), test);
    fits.put("with shares", ours);
    accuracy(attacked, fit(training, PRINTED, test), fits);
    var models = new LinkedHashMap<String, Model>();
    fits.forEach((name, fit) -> models.put(name, fit.model()));
    models.put("shipped", Learned.LADS.shipped());

    page.heading("larger networks, several and cooperating attackers");
    networks("future work", FUTURE_WORK.subList(0, conditions.size(FUTURE_WORK.size(), 1)), models);
    page.heading("weak cases");
    networks("weak cases", Stream.concat(Stream.of(UNSEEN), WEAK.stream()).toList(), models);
    isolation(method(ours.model()));
  }

  private Runs runs(Runs.Use use, int count, Network network) throws InputException {
    var settings = new ArrayList<>(network.settings());
    settings.addAll(conditions.size(List.of(), List.of("duration_s=60")));
    return Runs.of(conditions, network.name(), use, count, "lads", settings);
  }

  private Runs testRuns(Network network) throws InputException {
    return runs(Runs.Use.TEST, conditions.size(4, 1), network);
  }

  private static Table records(Runs runs) throws IOException {
    return runs.table(View.MESSAGES, Windowing.DEFAULT);
  }

  private Fit fit(Table training, List<String> columns, Table test) throws InputException {
    return Fit.of(
        Fit.using(training, columns, true),
        Learned.LADS.recipe(conditions.seed()),
        test,
        conditions.progress());
  }

  private static Detector.Method method(Model model) throws IOException {
    return Learned.LADS.with("lads", model, Windowing.DEFAULT);
  }

  private void accuracy(Table oneRun, Fit printed, Map<String, Fit> ours) throws InputException {
    page.heading("classifying records");
    page.say(
        "The paper's five columns are hop, request or reply, sender, broadcast or unicast, and"
            + " power. Our method leaves out the names and adds the sender's running shares of"
            + " requests, replies and broadcasts. In the unseen runs another node is the blackhole.");
    Page.Rows rows =
        page.table(
            "records",
            "The SVM on records",
            List.of("Columns", "Scored on", "Records", "Accuracy (%)", "Recall (%)", "FPR (%)"));
    int[] shuffled = Draw.ofEach(Fit.column(oneRun, Fit.LABEL), oneRun.rows(), conditions.seed());
    int cut = shuffled.length / 3;
    Table rest = oneRun.select("rest", Arrays.copyOfRange(shuffled, cut, shuffled.length));
    Fit within = fit(rest, PRINTED, oneRun.select("third", Arrays.copyOf(shuffled, cut)));
    rows.add("as printed", "a third of the same run", cells(within.metrics()));
    rows.add("as printed", "unseen runs", cells(printed.metrics()));
    ours.forEach((name, fit) -> rows.add(name, "unseen runs", cells(fit.metrics())));

    Confusion unseen = printed.metrics().confusion();
    page.say(
        "Calling every record of the unseen runs normal would score %s, so the recall says more"
            + " than the accuracy. The claims below therefore weight the classes as in the paper's"
            + " data, where it would score %s.",
        share((double) unseen.rows(0) / unseen.rows()), share(inPapersMix(0, 0)));

    claim("Printed columns, within one run", within);
    claim("Printed columns, unseen runs", printed);
    ours.forEach((name, fit) -> claim("Columns " + name + ", unseen runs", fit));
    double accuracy = inPapersMix(printed);
    page.claim(
        Claim.that(
            "Above ABIP, which we did not run",
            "over " + share(ABIP_ACCURACY),
            share(accuracy),
            accuracy > ABIP_ACCURACY));
  }

  private void claim(String what, Fit fit) {
    page.claim(Claim.success(what, PRINTED_ACCURACY, inPapersMix(fit)));
  }

  private static double inPapersMix(Fit fit) {
    return inPapersMix(fit.metrics().detectionRate(), fit.metrics().falsePositiveRate());
  }

  /** The accuracy that these rates give where as many records are malicious as in the paper. */
  private static double inPapersMix(double recall, double falsePositiveRate) {
    double malicious = (double) LadsRecords.PRINTED_MALICIOUS / LadsRecords.PRINTED_RECORDS;
    return malicious * recall + (1 - malicious) * (1 - falsePositiveRate);
  }

  private static List<Cell> cells(Metrics metrics) {
    return List.of(
        Cell.of(metrics.confusion().rows()),
        percent(metrics.confusion().accuracy()),
        percent(metrics.detectionRate()),
        percent(metrics.falsePositiveRate()));
  }

  private void networks(String name, List<Network> networks, Map<String, Model> models)
      throws IOException {
    Page.Rows rows =
        page.table(
            name,
            "Records, and then nodes. The shipped model is trained on many kinds of network",
            Verdicts.columns(
                "Network", "Model", "Records", "Accuracy (%)", "Recall (%)", "FPR (%)"));
    var methods = new ArrayList<Detector.Method>();
    for (Model model : models.values()) {
      methods.add(method(model));
    }
    for (Network network : networks) {
      Runs runs = testRuns(network);
      Table records = records(runs);
      Iterator<Tally> nodes = runs.judge(methods).iterator();
      for (var model : models.entrySet()) {
        Metrics metrics = Fit.score(model.getValue(), records).metrics();
        rows.add(network.name(), model.getKey(), cells(metrics), Verdicts.cells(nodes.next()));
      }
    }
  }

  private void isolation(Detector.Method method) throws IOException {
    page.heading("isolation");
    var table = new Isolations(page, "The paper's network; energy is that spent on traffic");
    table.add("no attacker", testRuns(new Network("clean", NO_ATTACKER)).defend(Optional.empty()));
    table.add("attacked", testRuns(UNSEEN).defend(Optional.empty()));
    table.add("defended", testRuns(UNSEEN).defend(Optional.of(method)));
  }
}
