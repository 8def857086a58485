package io.hopwarden.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(
    description = "Print the completion script for bash and zsh.",
    footer = "%nTo use it now: source <(hopwarden completion)")
final class CompletionCommand implements Callable<Integer> {
  @ParentCommand Main main;

  @Override
  public Integer call() throws IOException {
    main.terminal.print(AutoComplete.bash("hopwarden", main.everyCommand()));
    return Main.RAN;
  }
}
