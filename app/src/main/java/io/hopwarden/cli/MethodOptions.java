package io.hopwarden.cli;

import io.hopwarden.compare.Entrant;
import io.hopwarden.compare.Screening;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Settings;
import io.hopwarden.method.MethodSettings;
import io.hopwarden.method.Methods;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The methods' settings. Each command has its own option to name a method and a model. */
final class MethodOptions {
  /** As an option's {@code completionCandidates}, lists the methods in its help. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Methods.NAMES.iterator();
    }
  }

  @Spec CommandSpec spec;

  @Option(
      names = "--false-accusations",
      paramLabel = "N",
      description =
          "For evidence: false accusations accepted per network and day (default: ${DEFAULT-VALUE}).")
  double falseAccusations = Settings.DEFAULT.falseAccusationsPerDay();

  @Option(
      names = "--max-data-rate",
      paramLabel = "N",
      description =
          "For evidence: packets a second that a node may send without getting answers (default: ${DEFAULT-VALUE}).")
  double maxDataRate = Settings.DEFAULT.maxDataRate();

  @Mixin WindowOptions windows = new WindowOptions();
  @Mixin MultilevelOptions multilevel = new MultilevelOptions();

  MethodSettings settings() {
    try {
      return new MethodSettings(
          windows.windowing(new Settings(falseAccusations, maxDataRate)), multilevel.settings());
    } catch (IllegalArgumentException e) {
      throw usage(e);
    }
  }

  /** Without a name: the method that suits the model, or without a model the default. */
  Detector.Method method(@Nullable String name, @Nullable Path model) throws IOException {
    try {
      return entrant(name, model).load(settings());
    } catch (IllegalArgumentException e) {
      throw usage(e);
    }
  }

  /** The same method, for many runs at a time. */
  Screening screening(@Nullable String name, @Nullable Path model) throws IOException {
    try {
      return Screening.by(entrant(name, model), settings());
    } catch (IllegalArgumentException e) {
      throw usage(e);
    }
  }

  private static Entrant.Inside entrant(@Nullable String name, @Nullable Path model) {
    return new Entrant.Inside("", Optional.ofNullable(name), Optional.ofNullable(model));
  }

  private ParameterException usage(IllegalArgumentException e) {
    return new ParameterException(spec.commandLine(), e.getMessage(), e);
  }
}
