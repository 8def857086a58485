package io.hopwarden.method.multilevel;

import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Verdict;
import io.hopwarden.features.Subject;
import io.hopwarden.features.View;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.features.Windowing;
import io.hopwarden.method.Docket;
import io.hopwarden.method.WindowDetector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Takes each period's windows through the steps of the method. */
public final class Multilevel implements WindowDetector.Judge {
  /** A score below this is slight, however far it stands out. */
  private static final double SLIGHT = 0.25;

  /** How many of a node's recent windows must be upheld flags to make it malicious. */
  private static final int QUORUM = 4;

  private enum Outcome {
    CLEAR,
    DROPPED,
    UPHELD
  }

  private final MultilevelSettings settings;
  private final Threshold threshold;
  private final Map<Subject, Profile> profiles = new LinkedHashMap<>();

  Multilevel(MultilevelSettings settings) {
    this.settings = settings;
    threshold = new Threshold(settings);
  }

  public static Detector.Method method(Windowing windowing, MultilevelSettings settings) {
    return listener ->
        new WindowDetector(
            windowing, View.WINDOWS, new Multilevel(settings), Blindness.BARELY_HEARD, listener);
  }

  @Override
  public void judge(List<Window> windows, Docket docket) {
    profiles.keySet().removeIf(Subject::forgotten);
    var active = new LinkedHashMap<Subject, Profile>();
    for (Window window : windows) {
      Profile node = profiles.computeIfAbsent(window.node(), unused -> new Profile(window));
      node.observe(window);
      if (admitted(node, docket)) {
        active.put(window.node(), node);
      }
    }
    var levels = new Levels(settings, Norm.of(active.values()));
    for (Profile node : active.values()) {
      node.rate(levels.anomaly(node, () -> neighbours(node, active)), settings.weights());
    }
    double common = threshold.among(active.values());
    var outcomes = new ArrayList<Outcome>();
    for (Profile node : active.values()) {
      double theta = common;
      if (settings.scope() == MultilevelSettings.Scope.NEIGHBOURHOOD) {
        theta = threshold.among(neighbours(node, active));
      }
      outcomes.add(decide(node, theta, levels, docket));
    }
    threshold.learn(
        Collections.frequency(outcomes, Outcome.DROPPED),
        Collections.frequency(outcomes, Outcome.UPHELD));
  }

  /** Step 1, as far as a capture allows. Only a node that transmits can be an intruder. */
  private boolean admitted(Profile node, Docket docket) {
    Subject subject = node.window.node();
    if (settings.known().isEmpty()
        || settings.known().contains(subject.address())
        || subject.networkAddresses(false).stream().anyMatch(settings.known()::contains)) {
      return true;
    }
    // Where nodes are registered by network address, one that has shown none yet may be any of
    // them.
    boolean identified =
        !subject.networkAddresses(false).isEmpty()
            || settings.known().stream().allMatch(a -> a.kind() == subject.address().kind());
    if (identified && node.window.count(WindowColumn.FRAMES_PER_S) > 0) {
      docket.flag(
          node.window, Attack.SPOOFING, Verdict.MALICIOUS, "is not on the list of known nodes");
      node.malicious = true;
    }
    return !identified;
  }

  private static List<Profile> neighbours(Profile node, Map<Subject, Profile> active) {
    return node.window.neighbours().stream().map(active::get).filter(Objects::nonNull).toList();
  }

  /** Steps 4 and 5. A history learns only what is usual for the node or for the network. */
  private Outcome decide(Profile node, double theta, Levels levels, Docket docket) {
    double unfamiliar = levels.fromHistory(node).degree();
    boolean flagged = node.score > theta;
    boolean dropped = settings.has(Stage.FILTER) && (node.score < SLIGHT || unfamiliar == 0);
    if (settings.has(Stage.TRUST)) {
      node.entrust(flagged && !dropped ? 0 : 1 - unfamiliar);
    }
    if (!flagged || dropped) {
      docket.pass(node.window);
      node.falseAlarm |= flagged;
      if (unfamiliar == 0 || levels.fromNetwork(node).degree() == 0) {
        node.learn();
      }
      return flagged ? Outcome.DROPPED : Outcome.CLEAR;
    }
    Attack attack = levels.fromNetwork(node).signal().attack(node.window);
    String remark =
        String.format(
            Locale.ROOT, "; score %.2f, threshold %.2f, trust %.2f", node.score, theta, node.trust);
    docket.vote(node.window, attack, QUORUM, remark);
    node.malicious = docket.verdict(node.window.node()) == Verdict.MALICIOUS;
    return Outcome.UPHELD;
  }

  @Override
  public void pardon(Subject node) {
    Profile profile = profiles.get(node);
    if (profile != null) {
      profile.pardon();
    }
  }

  /** Each list has the most trusted node first. */
  @Override
  public Map<String, List<String>> lists() {
    var lists = new LinkedHashMap<String, List<String>>();
    if (settings.has(Stage.TRUST)) {
      lists.put("trusted", ids(Profile::trusted));
    }
    lists.put("malicious", ids(node -> node.malicious));
    lists.put("false_alarms", ids(node -> node.falseAlarm && !node.malicious));
    return lists;
  }

  private List<String> ids(Predicate<Profile> belongs) {
    return profiles.values().stream()
        .filter(belongs)
        .sorted(Comparator.comparingDouble(node -> -node.trust))
        .map(node -> node.window.node().address().toString())
        .toList();
  }
}
