package io.hopwarden.method;

import static io.hopwarden.features.WindowColumn.HANDED_PER_S;
import static io.hopwarden.features.WindowColumn.UNFORWARDED_SHARE;

import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Verdict;
import io.hopwarden.features.Subject;
import io.hopwarden.features.View;
import io.hopwarden.features.Window;
import io.hopwarden.features.Windowing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The baseline: accuses a relay that has failed to pass on over a fifth of what it was handed. */
final class Watchdog implements WindowDetector.Judge {
  static final View VIEW =
      new View(
          List.of(HANDED_PER_S, UNFORWARDED_SHARE),
          window -> !Double.isNaN(window.value(UNFORWARDED_SHARE)));

  private static final double TOLERATED = 0.2;
  private static final int FEWEST_PACKETS = 20;

  private record Tally(long handed, long failed) {
    Tally plus(Tally other) {
      return new Tally(handed + other.handed, failed + other.failed);
    }
  }

  private final Map<Subject, Tally> tallies = new HashMap<>();

  static Detector.Method method(Windowing windowing) {
    return listener ->
        new WindowDetector(windowing, VIEW, new Watchdog(), Blindness.NOTHING_TO_RELAY, listener);
  }

  @Override
  public void judge(List<Window> windows, Docket docket) {
    tallies.keySet().removeIf(Subject::forgotten);
    windows.stream().filter(VIEW.admits()).forEach(window -> judge(window, docket));
  }

  @Override
  public void pardon(Subject node) {
    tallies.remove(node);
  }

  private void judge(Window window, Docket docket) {
    long handed = window.count(HANDED_PER_S);
    long failed = Math.round(handed * window.value(UNFORWARDED_SHARE));
    Tally all = tallies.merge(window.node(), new Tally(handed, failed), Tally::plus);
    boolean enough = all.handed >= FEWEST_PACKETS;
    boolean over = all.failed > TOLERATED * all.handed;
    boolean accused = docket.verdict(window.node()) == Verdict.MALICIOUS;
    if (over && (failed > 0 || (enough && !accused))) {
      docket.flag(
          window,
          Symptoms.ofRelay(window),
          enough ? Verdict.MALICIOUS : Verdict.NORMAL,
          "did not pass on " + all.failed + " of the " + all.handed + " packets handed to it");
    } else if (enough) {
      docket.pass(window);
    }
  }
}
