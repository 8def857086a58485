package io.hopwarden.compare;

import io.hopwarden.detect.Detector;
import io.hopwarden.method.MethodSettings;
import io.hopwarden.method.Methods;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A method that takes part in a comparison. */
public sealed interface Entrant {
  /** What reports call it. */
  String name();

  /**
   * One of hopwarden's methods.
   *
   * @param method its name in the registry, or empty for the one that suits the model
   * @param model the user's model file, or empty for the method's own
   */
  record Inside(String name, Optional<String> method, Optional<Path> model) implements Entrant {
    /** With neither a method nor a model, the default method. */
    public Detector.Method load(MethodSettings settings) throws IOException {
      return method.isEmpty() && model.isPresent()
          ? Methods.forModel(model.get(), settings)
          : Methods.named(method.orElse(Methods.DEFAULT), model, settings);
    }
  }

  /**
   * A program that is given a folder of captures and prints what {@code detect --format json} does.
   *
   * @param command the program and its arguments, to which the captures' folder is added
   * @param folder where it runs
   */
  record Outside(String name, List<String> command, Path folder, double timeoutSeconds)
      implements Entrant {}
}
