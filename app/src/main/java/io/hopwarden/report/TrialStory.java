package io.hopwarden.report;

import static java.util.stream.Collectors.joining;

import io.hopwarden.defence.Admissions;
import io.hopwarden.defence.Isolation;
import io.hopwarden.defence.Recovery;
import io.hopwarden.defence.Trial;
import io.hopwarden.measure.Figures;
import io.hopwarden.protocol.Time;
import io.hopwarden.truth.Truth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One simulated run for people: its figures, its course, its attackers and the defence. */
public record TrialStory(Trial trial) {
  private static final int MOST_STRETCHES = 12;
  private static final int BAR_WIDTH = 25;
  private static final int MOST_ROWS = 20;
  private static final List<Integer> ROUND_SECONDS =
      List.of(1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600, 7200);

  String tell() {
    var parts = new ArrayList<>(List.of(figures(), overTime()));
    if (!trial.attackers().isEmpty()) {
      parts.add(attackers());
    }
    if (trial.defended()) {
      parts.add(trial.recovery().map(this::defence).orElseGet(this::recovery));
    }
    trial.admissions().map(TrialStory::admissions).ifPresent(parts::add);
    return String.join("\n", parts);
  }

  private String figures() {
    Map<String, String> texts = new HashMap<>();
    TrialFigures.overall(trial).forEach(figure -> texts.put(figure.key(), figure.rounded()));
    UnaryOperator<String> shown = key -> Objects.requireNonNull(texts.get(key));
    var grid = new Grid(column -> column != 1);
    grid.row(
        "delivery",
        shown.apply("delivery_ratio"),
        shown.apply("delivered") + " of " + shown.apply("sent") + " packets");
    grid.row(
        "on the air",
        shown.apply("delivery_ratio_on_air"),
        "of the " + shown.apply("sent_on_air") + " that left their source, as a capture shows it");
    grid.row("throughput", shown.apply("throughput_bps"), "kb/s");
    grid.row(
        "delay", shown.apply("mean_delay_s"), "ms, over " + shown.apply("mean_hops") + " hops");
    grid.row(
        "control",
        shown.apply("control_packets"),
        "packets, " + shown.apply("overhead") + " for each one delivered");
    grid.row(
        "energy",
        shown.apply("energy_j"),
        "J, of which " + shown.apply("traffic_energy_j") + " for traffic");
    boolean died = trial.measurement().lifetimeNanos().isPresent();
    grid.row(
        "lifetime",
        shown.apply("lifetime_s"),
        died ? "s until a node died; " + shown.apply("alive") + " ran to the end" : "no node died");
    return grid.toString();
  }

  private String overTime() {
    List<Figures> seconds = trial.measurement().overTime();
    int step =
        ROUND_SECONDS.stream()
            .filter(round -> round * MOST_STRETCHES >= seconds.size())
            .findFirst()
            .orElse(seconds.size());
    var grid = new Grid(column -> column == 2 || column == 4);
    grid.row("seconds", "delivery", "", "control");
    for (int first = 0; first < seconds.size(); first += step) {
      List<Figures> part = seconds.subList(first, Math.min(seconds.size(), first + step));
      long end = part.get(part.size() - 1).endNanos();
      double delivery =
          (double) part.stream().mapToLong(second -> second.data().delivered()).sum()
              / (double) part.stream().mapToLong(second -> second.data().sent()).sum();
      int filled = (int) Math.round(BAR_WIDTH * delivery);
      grid.row(
          first + "-" + Text.seconds(end),
          percent(delivery),
          Double.isNaN(delivery) ? "" : "#".repeat(filled) + ".".repeat(BAR_WIDTH - filled),
          count(part.stream().mapToLong(Figures::controlPackets).sum()),
          events(first, Time.seconds(end)));
    }
    return grid.toString();
  }

  private String events(double from, double until) {
    record Event(String name, Stream<Double> seconds) {}
    return Stream.of(
            new Event(
                "attack begins", trial.truth().attackers().stream().map(Truth.Node::startSeconds)),
            new Event("alarm", trial.isolations().stream().map(Isolation::startSeconds)),
            new Event("isolation ends", trial.isolations().stream().map(Isolation::endSeconds)))
        .filter(event -> event.seconds.anyMatch(time -> time >= from && time < until))
        .map(Event::name)
        .collect(joining(", "));
  }

  private String attackers() {
    var grid = new Grid(column -> column < 3);
    grid.row(
        "attacker", "address", "kind", "from s", "acts", trial.defended() ? "detected in s" : "");
    for (int number : trial.attackers().stream().limit(MOST_ROWS).toList()) {
      Truth.Node node = trial.truth().nodes().get(number);
      double detection = trial.detectionSeconds(number);
      grid.row(
          "node " + number,
          node.ip(),
          node.behaviour(),
          seconds(node.startSeconds()),
          count(node.acts()),
          !trial.defended() ? "" : Double.isNaN(detection) ? "never" : seconds(detection));
    }
    return grid + more(trial.attackers().size());
  }

  private String defence(Recovery recovery) {
    var grid = new Grid(column -> column < 3 || column > 4);
    grid.row("isolated", "address", "accused of", "from s", "until s", "by", "");
    for (Isolation isolation : trial.isolations().stream().limit(MOST_ROWS).toList()) {
      grid.row(
          "node " + isolation.node(),
          trial.truth().nodes().get(isolation.node()).ip(),
          isolation.attacks().stream().map(Text::word).collect(joining(", ")),
          seconds(isolation.startSeconds()),
          seconds(isolation.endSeconds()),
          isolation.accuser().isPresent()
              ? "node " + isolation.accuser().getAsInt()
              : "central detector",
          trial.unjust(isolation) ? "HONEST" : "");
    }
    return grid + more(trial.isolations().size()) + "\n" + recovery(recovery);
  }

  /** What the defence achieved, in words. */
  public String recovery() {
    return trial.recovery().map(this::recovery).orElse("No alarm was raised.\n");
  }

  private String recovery(Recovery recovery) {
    String recovered =
        Double.isNaN(recovery.recoverySeconds())
            ? "Delivery did not recover. "
            : "Recovery took " + seconds(recovery.recoverySeconds()) + " s. ";
    long honest = trial.honestIsolated();
    return "After the alarm at "
        + seconds(recovery.alarmSeconds())
        + " s delivery between honest nodes is "
        + percent(recovery.delivery())
        + ",\nwhich is "
        + percent(recovery.share())
        + " of the "
        + percent(recovery.baselineDelivery())
        + " without attackers or defence.\n"
        + recovered
        + (honest == 0
            ? "No honest node was isolated.\n"
            : "The defence isolated " + Text.count(honest, "honest node") + ".\n");
  }

  private static String admissions(Admissions admissions) {
    int keyless = admissions.keyless().size();
    return "Admission let in "
        + Text.count(admissions.admitted(), "node")
        + (keyless == 0
            ? ""
            : " and kept out "
                + (keyless - admissions.keylessAdmitted().size())
                + " of the "
                + keyless
                + " without a key")
        + ", with "
        + Text.count(admissions.challenges(), "challenge")
        + ".\n";
  }

  private static String more(int rows) {
    return rows > MOST_ROWS
        ? "  and " + (rows - MOST_ROWS) + " more, which --format json lists\n"
        : "";
  }

  private static String percent(double share) {
    return TrialFigures.percent("", "", share).rounded();
  }

  private static String seconds(double seconds) {
    return NetworkFigure.plain("", "", "%,.1f", seconds).rounded();
  }

  private static String count(long number) {
    return NetworkFigure.plain("", "", "%,.0f", (double) number).rounded();
  }
}
