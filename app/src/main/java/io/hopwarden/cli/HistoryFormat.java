package io.hopwarden.cli;

import io.hopwarden.monitor.store.Listing;
import io.hopwarden.report.Names;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How alerts and nodes are listed. */
final class HistoryFormat {
  @Mixin FormatOption option = new FormatOption();

  @Option(
      names = "--names",
      paramLabel = "FILE",
      description = "Names for the nodes, as for detect.")
  @Nullable Path namesFile;

  Listing listing() throws IOException {
    return new Listing(
        namesFile == null ? Names.NONE : Names.read(namesFile),
        option.format == FormatOption.Format.TABLE);
  }
}
