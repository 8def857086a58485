package io.hopwarden.cli;

import io.hopwarden.chart.Document;
import io.hopwarden.monitor.store.History;
import io.hopwarden.monitor.store.Listing;
import io.hopwarden.report.DocumentCsv;
import io.hopwarden.report.DocumentJson;
import io.hopwarden.report.DocumentText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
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
    description = "List the alerts that 'watch --store' kept, decide them, and learn from them.",
    sortOptions = false,
    customSynopsis = {
      "hopwarden history [OPTIONS] STORE",
      "       hopwarden history COMMAND STORE ..."
    },
    subcommands = {
      HistoryShowCommand.class,
      HistoryDecideCommand.Confirm.class,
      HistoryDecideCommand.Dismiss.class,
      HistoryExportCommand.class,
      HistoryRetrainCommand.class
    })
final class HistoryCommand implements Callable<Integer> {
  static final String STORE = "The file of 'watch --store'. The watch may be running.";
  static final String ALERT =
      "An alert's id, its first four digits or more, or a node's address for its latest accusation.";

  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "STORE", arity = "0..1", description = STORE)
  @Nullable Path store;

  @Option(names = "--open", description = "List only the alerts that still stand.")
  boolean open;

  @Option(names = "--nodes", description = "List the nodes instead.")
  boolean nodes;

  @Mixin HistoryFormat results = new HistoryFormat();

  @Override
  public Integer call() throws IOException {
    if (store == null || (open && nodes)) {
      throw new ParameterException(
          spec.commandLine(), store == null ? "name a store" : "give --open or --nodes, not both");
    }
    try (History history = History.open(store)) {
      Listing listing = results.listing();
      print(
          nodes ? listing.nodes(history.nodes()) : listing.alerts(history.alerts(open)),
          results.option);
    }
    return Main.RAN;
  }

  /** CSV holds the document's last table. */
  void print(Document document, FormatOption option) throws IOException {
    main.terminal.print(
        switch (option.format) {
          case TABLE -> DocumentText.format(document);
          case JSON -> DocumentJson.format(document);
          case CSV -> DocumentCsv.format(document.data().get(document.data().size() - 1));
        });
  }
}
