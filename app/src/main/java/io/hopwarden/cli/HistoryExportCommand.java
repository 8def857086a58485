package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.InputException;
import io.hopwarden.monitor.store.History;
import io.hopwarden.report.ReviewedCsv;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "export",
    description = "Write the stored windows as a CSV for train, labelled by your decisions.",
    sortOptions = false)
final class HistoryExportCommand implements Callable<Integer> {
  @ParentCommand HistoryCommand parent;

  @Parameters(paramLabel = "STORE", description = HistoryCommand.STORE)
  Path store = Path.of("");

  @Option(
      names = "--decided",
      description =
          "Only windows under a confirmed or dismissed alert. Otherwise those of nodes that"
              + " nothing accuses are assumed to be normal.")
  boolean decided;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write to this .csv file instead of standard output.")
  @Nullable Path output;

  @Override
  public Integer call() throws IOException {
    Terminal terminal = parent.main.terminal;
    OutputFile file = output == null ? null : outputFile(output);
    try (History history = History.open(store)) {
      var csv = new ReviewedCsv(history::windows, decided);
      if (file == null) {
        csv.write(terminal.writer());
      } else {
        file.write(out -> csv.write(new OutputStreamWriter(out, UTF_8)));
      }
      terminal.note(csv.tally());
    }
    return Main.RAN;
  }

  private OutputFile outputFile(Path path) throws IOException {
    var file = OutputFile.of(path, ".csv", List.of(store));
    if (Files.exists(path) && !ReviewedCsv.replaceable(path)) {
      throw new InputException(path + ": exists and is not an export; it is left alone");
    }
    return file;
  }
}
