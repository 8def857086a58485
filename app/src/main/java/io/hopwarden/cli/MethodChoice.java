package io.hopwarden.cli;

import io.hopwarden.compare.Screening;
import io.hopwarden.detect.Detector;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The one method by which {@code detect} or {@code watch} judges. */
final class MethodChoice {
  @Option(
      names = "--method",
      paramLabel = "NAME",
      completionCandidates = MethodOptions.Names.class,
      description = "${COMPLETION-CANDIDATES}. The default is evidence, which needs no training.")
  @Nullable String name;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Judge by your own model, made by 'train --output' or 'history retrain'.")
  @Nullable Path model;

  Detector.Method method(MethodOptions options) throws IOException {
    return options.method(name, model);
  }

  Screening screening(MethodOptions options) throws IOException {
    return options.screening(name, model);
  }
}
