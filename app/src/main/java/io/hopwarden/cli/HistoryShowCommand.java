package io.hopwarden.cli;

import io.hopwarden.Report;
import io.hopwarden.monitor.store.History;
import io.hopwarden.monitor.store.Listing;
import io.hopwarden.monitor.store.StoredAlert;
import io.hopwarden.report.EvidenceCapture;
import io.hopwarden.report.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "show", description = "Show one alert with its evidence.", sortOptions = false)
final class HistoryShowCommand implements Callable<Integer> {
  @ParentCommand HistoryCommand parent;

  @Parameters(index = "0", paramLabel = "STORE", description = HistoryCommand.STORE)
  Path store = Path.of("");

  @Parameters(index = "1", paramLabel = "ALERT", description = HistoryCommand.ALERT)
  String alert = "";

  @Option(
      names = "--evidence",
      paramLabel = "FILE",
      description = "Write its frames to this .pcapng file, with comments.")
  @Nullable Path evidenceFile;

  @Mixin HistoryFormat results = new HistoryFormat();

  @Override
  public Integer call() throws IOException {
    Listing listing = results.listing();
    StoredAlert stored;
    try (History history = History.open(store)) {
      stored = history.find(alert);
    }
    if (evidenceFile != null) {
      var report = new Report(List.of(), 0, 0, 0, List.of(stored.alert().node()), List.of());
      OutputFile.of(evidenceFile, ".pcapng", List.of(store))
          .write(
              EvidenceCapture.format(List.of(new Run(Optional.empty(), report)), listing.names()));
    }
    parent.print(listing.alert(stored), results.option);
    return Main.RAN;
  }
}
