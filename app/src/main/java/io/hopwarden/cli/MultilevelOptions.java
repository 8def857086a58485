package io.hopwarden.cli;

import static io.hopwarden.method.multilevel.MultilevelSettings.DEFAULT;

import io.hopwarden.capture.InputException;
import io.hopwarden.method.multilevel.MultilevelSettings;
import io.hopwarden.method.multilevel.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the multilevel paper leaves to its reader. */
final class MultilevelOptions {
  @Option(
      names = "--weights",
      paramLabel = "A,E,D",
      description =
          "For multilevel: the weights of anomaly rate, energy drift and drop rate (default: ${DEFAULT-VALUE}).")
  String weights = DEFAULT.weights().toString();

  @Option(
      names = "--alpha",
      paramLabel = "N",
      description =
          "For multilevel: flag scores this many deviations above the mean (default: ${DEFAULT-VALUE}).")
  double alpha = DEFAULT.alpha();

  @Option(
      names = "--threshold",
      paramLabel = "SCOPE",
      description =
          "For multilevel: take that mean over the network or the neighbourhood (default: ${DEFAULT-VALUE}).")
  MultilevelSettings.Scope scope = DEFAULT.scope();

  @Option(
      names = "--without",
      paramLabel = "STAGE",
      split = ",",
      description = "For multilevel: switch off any of ${COMPLETION-CANDIDATES}.")
  List<Stage> without = new ArrayList<>();

  @Option(
      names = "--known",
      paramLabel = "FILE",
      description = "For multilevel: the registered nodes' addresses. Any other node is malicious.")
  @Nullable Path known;

  /** A bad setting is an {@link IllegalArgumentException} whose message is for the user. */
  MultilevelSettings settings() {
    try {
      return new MultilevelSettings(
          weights(),
          alpha,
          scope,
          Set.copyOf(without),
          known == null ? Set.of() : KnownNodes.read(known));
    } catch (InputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private MultilevelSettings.Weights weights() {
    String[] parts = weights.strip().split("\\s*,\\s*", -1);
    if (parts.length != 3 || !Stream.of(parts).allMatch(part -> part.matches("\\d*\\.?\\d+"))) {
      throw new IllegalArgumentException(
          "--weights takes three numbers of at least 0, such as " + DEFAULT.weights());
    }
    double[] numbers = Stream.of(parts).mapToDouble(Double::parseDouble).toArray();
    return new MultilevelSettings.Weights(numbers[0], numbers[1], numbers[2]);
  }
}
