package io.hopwarden.method;

import io.hopwarden.detect.Analysis;
import io.hopwarden.detect.Detector;
import io.hopwarden.features.View;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.ModelFile;
import io.hopwarden.method.multilevel.Multilevel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The detection methods by name. A model is loaded once, and shared by all detectors that a method
 * starts. A name that is unknown, or does not suit the call, is an {@link IllegalArgumentException}
 * whose message is for the user.
 */
public final class Methods {
  public static final String DEFAULT = "evidence";

  public static final List<String> NAMES =
      List.of(DEFAULT, "watchdog", "lads", "pder", "multilevel", "ga-svm", "mlp");

  private Methods() {}

  /** The name as {@link #NAMES} has it. */
  public static String name(String typed) {
    String name = typed.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    if (!NAMES.contains(name)) {
      throw new IllegalArgumentException(
          "there is no method '" + typed + "'; choose from " + String.join(", ", NAMES));
    }
    return name;
  }

  /** A learned method comes with its own model. */
  public static Detector.Method named(String name, MethodSettings settings) throws IOException {
    return switch (name(name)) {
      case DEFAULT -> listener -> new Analysis(settings.evidence(), listener);
      case "watchdog" -> Watchdog.method(settings.windowing());
      case "multilevel" -> Multilevel.method(settings.windowing(), settings.multilevel());
      default -> {
        Learned method = learned(name).orElseThrow();
        yield method.with(name, method.shipped(), settings.windowing());
      }
    };
  }

  /** The same, with the user's model if there is one. */
  public static Detector.Method named(String name, Optional<Path> model, MethodSettings settings)
      throws IOException {
    if (model.isEmpty()) {
      return named(name, settings);
    }
    Learned method =
        learned(name)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        name(name) + " takes no model; lads, pder, ga-svm and mlp do"));
    Path file = model.get();
    return method.with(file.toString(), ModelFile.read(file).model(), settings.windowing());
  }

  /** The method whose rows the model was trained on. */
  public static Detector.Method forModel(Path file, MethodSettings settings) throws IOException {
    Model model = ModelFile.read(file).model();
    Learned method = Learned.MLP;
    if (Classifier.readsMessages(model)) {
      method = Learned.LADS;
    } else if (Learned.PDER.view().headings().containsAll(model.encoder().columns())) {
      method = Learned.PDER;
    }
    return method.with(file.toString(), model, settings.windowing());
  }

  /** The rows and columns that a method reads. */
  public static View view(String name) {
    return switch (name(name)) {
      case DEFAULT -> throw new IllegalArgumentException("evidence reads no features");
      case "watchdog" -> Watchdog.VIEW;
      default -> learned(name).map(Learned::view).orElse(View.WINDOWS);
    };
  }

  private static Optional<Learned> learned(String name) {
    return Arrays.stream(Learned.values()).filter(m -> m.toString().equals(name(name))).findFirst();
  }
}
