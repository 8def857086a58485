package io.hopwarden.method;

import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.features.Subject;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.observe.Coverage;
import io.hopwarden.protocol.Address;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns what a method says of windows into a verdict on each node: its worst over the run. */
public final class Docket {
  /** A node of which fewer frames were heard is not called normal. */
  private static final int FEWEST_FRAMES = 10;

  private final Map<Subject, History> histories = new HashMap<>();
  private final Blindness unjudged;
  private final Consumer<NodeReport> listener;

  Docket(Blindness unjudged, Consumer<NodeReport> listener) {
    this.unjudged = unjudged;
    this.listener = listener;
  }

  /** The window was judged, and nothing was found. */
  public void pass(Window window) {
    history(window.node()).pass(window);
  }

  /**
   * The window was judged, and looks like an attack.
   *
   * @param reached the verdict that this brings; at {@code NORMAL} its frames are kept for later
   * @param summary a phrase whose subject is the node, with the counts so far
   */
  public void flag(Window window, Attack attack, Verdict reached, String summary) {
    flag(window, attack, reached, 0, summary);
  }

  private void flag(Window window, Attack attack, Verdict reached, double share, String summary) {
    History history = history(window.node());
    history.flag(window, attack, summary);
    history.amends.doubted(attack, reached, share);
    if (history.raise(reached, window.period().endNanos())) {
      window.node().keep();
      listener.accept(report(window.node()));
    }
  }

  /**
   * Flags the window under the one rule from windows to a verdict: a node is malicious once {@code
   * quorum} of its recent judged windows are flagged, and suspect at one fewer.
   *
   * @param remark ends the summary
   */
  public void vote(Window window, Attack attack, int quorum, String remark) {
    History history = history(window.node());
    int lacking = quorum - history.recent.then(true).flagged();
    flag(
        window,
        attack,
        lacking <= 0 ? Verdict.MALICIOUS : lacking == 1 ? Verdict.SUSPECT : Verdict.NORMAL,
        1 - (double) lacking / quorum,
        "was flagged in "
            + (history.flagged + 1)
            + " of "
            + (history.trials + 1)
            + " windows, and in the latest "
            + Symptoms.describe(attack, window)
            + remark);
  }

  /** Its worst so far, or {@code NORMAL}. */
  public Verdict verdict(Subject node) {
    return history(node).verdict;
  }

  History history(Subject node) {
    return histories.computeIfAbsent(node, unused -> new History());
  }

  /** A window that began before a pardon holds what was pardoned. */
  boolean admits(Window window) {
    return window.period().startNanos() >= history(window.node()).pardonedNanos;
  }

  void count(List<Window> period) {
    histories.keySet().removeIf(Subject::forgotten);
    for (Window window : period) {
      History history = history(window.node());
      history.handed += window.count(WindowColumn.HANDED_PER_S);
      history.sentOn += window.sentOn();
    }
  }

  NodeReport report(Subject node) {
    History history = history(node);
    List<Finding> evidence = history.finding().stream().toList();
    Optional<Blindness> blindness = evidence.isEmpty() ? blindness(node) : Optional.empty();
    return new NodeReport(
        node.address().toString(),
        Stream.concat(
                Stream.of(node.address()), node.networkAddresses(!evidence.isEmpty()).stream())
            .distinct()
            .map(Address::toString)
            .toList(),
        blindness.isPresent() ? Verdict.UNOBSERVED : history.verdict,
        history.alarmNanos,
        evidence,
        blindness,
        history.handed,
        history.sentOn);
  }

  private Optional<Blindness> blindness(Subject node) {
    Coverage coverage = node.coverage();
    if (!node.address().isLink()) {
      return Optional.of(Blindness.NO_LINK_ADDRESSES);
    } else if (coverage.frames() == 0) {
      return Optional.of(Blindness.NEVER_HEARD);
    } else if (coverage.encrypted()) {
      return Optional.of(Blindness.ENCRYPTED);
    } else if (!coverage.overheard()) {
      return Optional.of(Blindness.NOT_OVERHEARD);
    } else if (coverage.frames() < FEWEST_FRAMES) {
      return Optional.of(Blindness.BARELY_HEARD);
    }
    return history(node).passed ? Optional.empty() : Optional.of(unjudged);
  }
}
