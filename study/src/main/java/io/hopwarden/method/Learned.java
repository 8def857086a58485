package io.hopwarden.method;

import static io.hopwarden.features.WindowColumn.INCOMING_PER_S;
import static io.hopwarden.features.WindowColumn.PMMR;

import io.hopwarden.capture.InputException;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Verdict;
import io.hopwarden.features.View;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.features.Windowing;
import io.hopwarden.learn.Algorithm;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.ModelFile;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Selection;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The methods that put a classifier to windows, each with what its paper prescribes. */
public enum Learned {
  LADS,
  PDER,
  GA_SVM,
  MLP;

  /** Of fewer packets, a ratio is mostly chance. */
  private static final int FEWEST_INCOMING = 5;

  /** The rows and columns that it reads. */
  public View view() {
    return switch (this) {
      case LADS -> View.MESSAGES;
      case PDER -> new View(List.of(WindowColumn.PDER, PMMR), Learned::hasRatios);
      case GA_SVM, MLP -> View.WINDOWS;
    };
  }

  private static boolean hasRatios(Window window) {
    return window.count(INCOMING_PER_S) >= FEWEST_INCOMING && !Double.isNaN(window.value(PMMR));
  }

  /** Its classifier. */
  public Recipe recipe(long seed) {
    return switch (this) {
      case LADS -> Recipe.of(Algorithm.SVM_RBF, seed);
      case PDER -> Recipe.of(Algorithm.LOGISTIC, seed);
      case GA_SVM ->
          Recipe.of(Algorithm.SVM_CASCADE, seed).selecting(Selection.by(Selection.Method.GA));
      case MLP -> Recipe.of(Algorithm.MLP, seed);
    };
  }

  /** How many of a node's recent windows must be flagged to make it malicious. */
  int quorum() {
    return 3;
  }

  /** The model that comes with it. */
  public Model shipped() throws IOException {
    String name = this + ".model";
    try (InputStream in = Learned.class.getResourceAsStream(name)) {
      return ModelFile.read(Objects.requireNonNull(in, name), name).model();
    }
  }

  /** The method with any model that fits its rows. The source is what a refusal calls the model. */
  public Detector.Method with(String source, Model model, Windowing windowing)
      throws InputException {
    var classifier = Classifier.of(source, model, view());
    WindowDetector.Judge judge =
        (windows, docket) -> classifier.judge(windows).forEach(opinion -> vote(opinion, docket));
    return listener -> new WindowDetector(windowing, classifier.view, judge, unjudged(), listener);
  }

  private void vote(Classifier.Opinion opinion, Docket docket) {
    Window window = opinion.window();
    if (!(opinion.score() > 0)) {
      docket.pass(window);
      return;
    }
    History history = docket.history(window.node());
    Attack attack = opinion.attack().orElseGet(() -> likeliest(window));
    docket.flag(
        window,
        attack,
        verdict(history.withNextFlagged(), quorum()),
        "was flagged in "
            + (history.flagged + 1)
            + " of "
            + (history.trials + 1)
            + " windows, and in the latest "
            + Symptoms.describe(attack, window));
  }

  /** The one rule from windows to a verdict. */
  static Verdict verdict(int recentlyFlagged, int quorum) {
    if (recentlyFlagged >= quorum) {
      return Verdict.MALICIOUS;
    }
    return recentlyFlagged == quorum - 1 ? Verdict.SUSPECT : Verdict.NORMAL;
  }

  private Attack likeliest(Window window) {
    return switch (this) {
      case LADS -> Attack.BLACKHOLE;
      case PDER -> Symptoms.ofRelay(window);
      case GA_SVM, MLP -> Symptoms.of(window);
    };
  }

  private Blindness unjudged() {
    return switch (this) {
      case LADS -> Blindness.NO_DISCOVERY;
      case PDER -> Blindness.NOTHING_TO_RELAY;
      case GA_SVM, MLP -> Blindness.BARELY_HEARD;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
