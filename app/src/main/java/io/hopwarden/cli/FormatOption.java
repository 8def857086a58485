package io.hopwarden.cli;

import picocli.CommandLine.Option;

/** The {@code --format} of the commands whose results are one table. */
final class FormatOption {
  enum Format {
    TABLE,
    JSON,
    CSV
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (the default), json or csv.")
  Format format = Format.TABLE;
}
