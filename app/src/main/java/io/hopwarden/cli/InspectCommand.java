package io.hopwarden.cli;

import io.hopwarden.Hopwarden;
import io.hopwarden.Inspection;
import io.hopwarden.report.InspectionJson;
import io.hopwarden.report.InspectionTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    description = "Show what captures or a trace hold, and how well each node is heard.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class InspectCommand implements Callable<Integer> {
  enum Format {
    TABLE,
    JSON
  }

  @ParentCommand Main main;

  @Parameters(paramLabel = "PATH", arity = "1..*", description = RunOptions.PATHS)
  List<Path> paths = new ArrayList<>();

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default) or json.")
  Format format = Format.TABLE;

  @Override
  public Integer call() throws IOException {
    Inspection found = Hopwarden.inspect(paths);
    found.notes().forEach(main.terminal::note);
    main.terminal.print(
        format == Format.JSON ? InspectionJson.format(found) : InspectionTable.format(found));
    return Main.RAN;
  }
}
