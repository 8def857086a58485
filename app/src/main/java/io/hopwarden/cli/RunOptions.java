package io.hopwarden.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The inputs of a command, and whether they are one run or several. */
final class RunOptions {
  static final String PATHS =
      "Captures, a trace, folders of them, or - for standard input. Together they are the vantage points of one run.";

  @Parameters(paramLabel = "PATH", arity = "1..*", description = PATHS)
  List<Path> paths = new ArrayList<>();

  @Option(names = "--each", description = "Take each path as a run of its own.")
  boolean each;
}
