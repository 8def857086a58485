package io.hopwarden.training;

import static io.hopwarden.features.WindowColumn.EMERGED_PER_S;
import static io.hopwarden.features.WindowColumn.FRAMES_PER_S;
import static io.hopwarden.features.WindowColumn.INCOMING_PER_S;
import static io.hopwarden.features.WindowColumn.PDER;
import static io.hopwarden.features.WindowColumn.PMMR;
import static io.hopwarden.features.WindowColumn.READING_SCORE;
import static io.hopwarden.features.WindowColumn.REPLIES_PER_S;
import static io.hopwarden.features.WindowColumn.TUNNELLED_SHARE;

import io.hopwarden.detect.Readings;
import io.hopwarden.detect.Settings;
import io.hopwarden.features.Behaviour;
import io.hopwarden.features.LabelledRows;
import io.hopwarden.features.MessageColumn;
import io.hopwarden.features.View;
import io.hopwarden.features.Window;
import io.hopwarden.features.Windowing;
import io.hopwarden.method.Learned;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.Simulation;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One simulated run: its windows, and who attacked. */
record Lesson(long number, List<Window> windows, Truth truth) {
  static final String NORMAL = "normal";

  // From one run, of each label.
  private static final int MOST_WINDOWS = 200;
  private static final int MOST_MESSAGES = 25;

  static Lesson simulate(long number) throws IOException {
    Scenario scenario = Curriculum.scenario(number);
    Settings settings =
        scenario
            .readings()
            .map(
                readings ->
                    Settings.DEFAULT.withReadings(Readings.parse(readings.offset() + ":f32")))
            .orElse(Settings.DEFAULT);
    var rows =
        new LabelledRows(new Windowing(Windowing.DEFAULT.seconds(), settings), View.MESSAGES);
    var simulation = new Simulation(scenario);
    // Few real captures state the transmit power, so only one run in four does.
    simulation.feed(number % 4 == 0 ? rows.sink() : new WithoutTransmitPower(rows.sink()));
    Truth truth = simulation.run().truth();
    return new Lesson(number, rows.windows(), truth);
  }

  /** Whether the method is taught this attack, and is to blame if it misses it. */
  static boolean isFor(Learned method, String attack) {
    return switch (method) {
      case LADS -> attack.equals("blackhole");
      case PDER -> Set.of("blackhole", "greyhole", "modification", "misrouting").contains(attack);
      case GA_SVM, MLP -> true;
    };
  }

  Truth.Node owner(Window window) {
    return truth.owner(List.of(window.node().address().toString())).orElseThrow();
  }

  /**
   * An even sample of each label's rows: the run, the method's columns and the label. Replies are
   * sampled apart, since the honest ones are few and are what a blackhole has to be told from.
   */
  List<List<Object>> examples(Learned method) {
    var strata = new TreeMap<String, List<List<Object>>>();
    View view = method.view();
    int reply = view.columns().indexOf(MessageColumn.IS_REPLY);
    for (Window window : windows) {
      String label = label(method, window);
      for (View.Row row : label.isEmpty() ? List.<View.Row>of() : view.rows(window)) {
        String stratum = label + (reply < 0 ? "" : row.values()[reply]);
        strata.computeIfAbsent(stratum, unused -> new ArrayList<>()).add(cells(row, label));
      }
    }
    int most = view.perMessage() ? MOST_MESSAGES : MOST_WINDOWS;
    return strata.values().stream().flatMap(rows -> sample(rows, most).stream()).toList();
  }

  /** Empty for a window that is not to be learnt from. */
  private String label(Learned method, Window window) {
    Truth.Node node = owner(window);
    String attack = node.attack();
    if (attack == null || !node.maliciousAt(Time.seconds(window.period().endNanos()))) {
      return NORMAL;
    }
    boolean throughout = node.maliciousAt(Time.seconds(window.period().startNanos()));
    return throughout && isFor(method, attack) && shows(method, attack, window) ? attack : "";
  }

  /** A dropper that is handed nothing acts like any other node, and would teach only noise. */
  static boolean shows(Learned method, String attack, Behaviour window) {
    boolean relays = window.count(INCOMING_PER_S) >= 3;
    boolean drops = relays && window.value(PDER) < 1;
    boolean lures = window.value(REPLIES_PER_S) > 0;
    return switch (attack) {
      case "blackhole", "sinkhole" ->
          method == Learned.LADS ? lures : drops || (lures && method != Learned.PDER);
      case "greyhole" -> drops;
      case "modification", "misrouting" -> relays && window.value(PMMR) > 0;
      case "wormhole" -> window.value(TUNNELLED_SHARE) > 0 || window.value(EMERGED_PER_S) > 0;
      case "injection" -> !Double.isNaN(window.value(READING_SCORE));
      default -> window.value(FRAMES_PER_S) > 0;
    };
  }

  private List<Object> cells(View.Row row, String label) {
    var cells = new ArrayList<Object>(List.of(number));
    DoubleStream.of(row.values()).forEach(cells::add);
    cells.add(label);
    return cells;
  }

  private static <T> List<T> sample(List<T> all, int most) {
    int count = Math.min(most, all.size());
    return IntStream.range(0, count)
        .mapToObj(i -> all.get((int) ((i + 0.5) * all.size() / count)))
        .toList();
  }

  private record WithoutTransmitPower(TransmissionSink sink) implements TransmissionSink {
    @Override
    public void accept(Transmission transmission) {
      transmission.transmitDbm = Transmission.UNKNOWN;
      sink.accept(transmission);
    }

    @Override
    public void advanceTo(long timeNanos) {
      sink.advanceTo(timeNanos);
    }

    @Override
    public void interrupt() {
      sink.interrupt();
    }
  }
}
