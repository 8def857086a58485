package io.hopwarden.cli;

import io.hopwarden.learn.Model;
import io.hopwarden.learn.ModelFile;
import io.hopwarden.method.Classifier;
import io.hopwarden.method.Learned;
import io.hopwarden.monitor.store.History;
import io.hopwarden.training.Retraining;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    name = "retrain",
    description = "Train a learned method on your decisions, and compare it with the old model.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class HistoryRetrainCommand implements Callable<Integer> {
  /** The store holds no single transmissions, which are what lads reads. */
  private static final List<Learned> METHODS = List.of(Learned.MLP, Learned.PDER, Learned.GA_SVM);

  @ParentCommand HistoryCommand parent;
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "STORE", description = HistoryCommand.STORE)
  Path store = Path.of("");

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "mlp, pder or ga-svm (default: that of --model, or else mlp).")
  @Nullable String name;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "The old model (default: the one that the method comes with).")
  @Nullable Path model;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Save the new model, for the --model of watch and detect.")
  @Nullable Path output;

  @Option(
      names = "--simulated",
      paramLabel = "RUNS",
      description =
          "Also train on this many simulated runs, so that the model knows attacks which you have"
              + " not met (default: ${DEFAULT-VALUE}; the shipped models had 240).")
  int simulated = 60;

  @Option(names = "--seed", paramLabel = "N", description = "Decides all chance (default: 0).")
  long seed;

  @Mixin FormatOption results = new FormatOption();

  @Override
  public Integer call() throws IOException {
    if (simulated < 0 || simulated > Retraining.MOST_SIMULATED) {
      throw usage("--simulated must be from 0 to " + Retraining.MOST_SIMULATED);
    }
    Optional<Model> own =
        model == null ? Optional.empty() : Optional.of(ModelFile.read(model).model());
    Learned method = method(own);
    Model old = own.isPresent() ? own.get() : method.shipped();
    Classifier.of(String.valueOf(model), old, method.view());
    OutputFile file = output == null ? null : TrainCommand.modelFile(output, List.of(store));
    Terminal terminal = parent.main.terminal;
    Retraining.Result result;
    try (History history = History.open(store);
        var bar = new ProgressBar(terminal)) {
      result =
          new Retraining(method, seed).run(store.toString(), history::windows, old, simulated, bar);
    }
    if (file != null) {
      file.write(result.file().bytes());
    }
    parent.print(result.report(), results);
    if (own.isPresent()) {
      terminal.note("if " + model + " was trained on an export of this store, Old flatters it");
    }
    terminal.note(
        output == null
            ? "--output FILE saves the new model"
            : "to use the new model, give watch or detect: --method "
                + method
                + " --model "
                + output);
    return Main.RAN;
  }

  private Learned method(Optional<Model> own) {
    Stream<Learned> all = METHODS.stream();
    if (name == null) {
      return all.filter(
              m -> own.isPresent() && m.recipe(0).algorithm() == own.get().recipe().algorithm())
          .findFirst()
          .orElse(Learned.MLP);
    }
    String typed = name.strip().replace('_', '-');
    return all.filter(method -> method.toString().equalsIgnoreCase(typed))
        .findFirst()
        .orElseThrow(() -> usage("only mlp, pder and ga-svm learn from stored windows"));
  }

  private ParameterException usage(String complaint) {
    return new ParameterException(spec.commandLine(), complaint);
  }
}
