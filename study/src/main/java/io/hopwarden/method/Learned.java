package io.hopwarden.method;

import static io.hopwarden.features.WindowColumn.FRAMES_PER_S;
import static io.hopwarden.features.WindowColumn.INCOMING_PER_S;
import static io.hopwarden.features.WindowColumn.PMMR;
import static io.hopwarden.features.WindowColumn.READING;
import static io.hopwarden.features.WindowColumn.READING_DEVIATION;

import io.hopwarden.classifier.Tuning;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Blindness;
import io.hopwarden.detect.Detector;
import io.hopwarden.features.Behaviour;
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
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;

/** The methods that put a classifier to windows, each with what its paper prescribes. */
public enum Learned {
  LADS,
  PDER,
  GA_SVM,
  MLP;

  public static final String QUORUMS_FILE = "quorums.properties";

  /** Of fewer packets, a ratio is mostly chance. */
  private static final int FEWEST_INCOMING = 5;

  /** A model of one sensor's units would not suit another's. */
  private static final List<WindowColumn> UNIT_FREE =
      List.copyOf(EnumSet.complementOf(EnumSet.of(READING, READING_DEVIATION)));

  /** The rows and columns that it reads. */
  public View view() {
    return switch (this) {
      case LADS -> View.MESSAGES;
      case PDER -> new View(List.of(WindowColumn.PDER, PMMR), Learned::hasRatios);
      case GA_SVM, MLP ->
          new View(
              UNIT_FREE,
              window -> window.value(FRAMES_PER_S) > 0 || window.value(INCOMING_PER_S) > 0);
    };
  }

  private static boolean hasRatios(Behaviour window) {
    return window.count(INCOMING_PER_S) >= FEWEST_INCOMING && !Double.isNaN(window.value(PMMR));
  }

  /** Its classifier. */
  public Recipe recipe(long seed) {
    return switch (this) {
      case LADS -> Recipe.of(Algorithm.SVM, seed);
      case PDER -> evenly(Recipe.of(Algorithm.LOGISTIC, seed));
      case GA_SVM ->
          Recipe.of(Algorithm.SVM_CASCADE, seed).selecting(Selection.by(Selection.Method.GA));
      case MLP -> Recipe.of(Algorithm.MLP, seed);
    };
  }

  /** The paper's cut of one half goes with its two classes of equal size. */
  private static Recipe evenly(Recipe usual) {
    Tuning tuning = usual.tuning();
    return new Recipe(
        usual.algorithm(),
        new Tuning(tuning.seed(), tuning.cost(), 1, tuning.hidden(), tuning.rounds()),
        usual.scale(),
        usual.selection(),
        usual.falseAlarms(),
        usual.order());
  }

  /** The model that comes with it. */
  public Model shipped() throws IOException {
    try (InputStream in = resource(modelFile())) {
      return ModelFile.read(in, modelFile()).model();
    }
  }

  public String modelFile() {
    return this + ".model";
  }

  /** How many flagged windows make a node malicious, as chosen together with the shipped model. */
  public int quorum() throws IOException {
    var quorums = new Properties();
    try (InputStream in = resource(QUORUMS_FILE)) {
      quorums.load(in);
    }
    return Integer.parseInt(quorums.getProperty(toString()));
  }

  private static InputStream resource(String name) {
    return Objects.requireNonNull(Learned.class.getResourceAsStream(name), name);
  }

  /** The method with any model that fits its rows. The source is what a refusal calls the model. */
  public Detector.Method with(String source, Model model, Windowing windowing) throws IOException {
    var classifier = Classifier.of(source, model, view());
    int quorum = quorum();
    WindowDetector.Judge judge =
        (windows, docket) -> {
          for (Classifier.Opinion opinion : classifier.judge(windows)) {
            Window window = opinion.window();
            if (opinion.score() > 0) {
              docket.vote(window, opinion.attack().orElseGet(() -> likeliest(window)), quorum, "");
            } else {
              docket.pass(window);
            }
          }
        };
    return listener -> new WindowDetector(windowing, classifier.view, judge, unjudged(), listener);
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
