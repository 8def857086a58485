package io.hopwarden.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParentCommand;

/** Writes hopwarden(1) in the language of man(7), from the commands' own help. */
@Command(description = "Print the man page.", hidden = true)
final class ManualCommand implements Callable<Integer> {
  private static final String PAGE =
      """
      .TH HOPWARDEN 1 "" "%s"
      .nh
      .ad l
      .SH NAME
      hopwarden \\- name the nodes that misbehave in a mesh network
      .SH SYNOPSIS
      .B hopwarden
      .I COMMAND
      .RI [ OPTION ]...
      .SH DESCRIPTION
      Reads traffic from mesh, ad hoc and sensor networks and says which node is compromised, how,
      and by which frames. Results go to standard output, and notes to standard error.
      Every command takes \\fB\\-\\-help\\fR and \\fB\\-\\-version\\fR.
      %s.SH EXIT STATUS
      0: it ran. 1: \\fB\\-\\-fail\\-on\\fR matched. 2: bad usage or input. 3: an internal error.
      .SH ENVIRONMENT
      .TP
      .B JAVA_HOME
      The Java to run on, 17 or later.
      .TP
      .B HOPWARDEN_OPTS
      Options for Java, such as \\-Xmx256m.
      .TP
      .B HOPWARDEN_CACHE
      Where files that shorten start-up are kept. The default is hopwarden in the user's cache folder.
      .TP
      .B NO_COLOR
      If set, no colour is used.
      .SH SEE ALSO
      The manual in the docs folder, beside bin.
      """;

  @ParentCommand Main main;

  @Override
  public Integer call() throws IOException {
    CommandSpec all = main.everyCommand().getCommandSpec();
    var commands = new StringBuilder();
    describeChildren(all, commands);
    main.terminal.print(PAGE.formatted(all.version()[0], commands));
    return Main.RAN;
  }

  private static void describeChildren(CommandSpec parent, StringBuilder page) {
    for (var child : parent.subcommands().values()) {
      CommandSpec command = child.getCommandSpec();
      if (command.usageMessage().hidden()) {
        continue;
      }
      page.append(".SH ").append(command.qualifiedName().toUpperCase(Locale.ROOT)).append('\n');
      page.append(text(command.usageMessage().description()));
      for (List<? extends ArgSpec> kind :
          List.of(command.positionalParameters(), command.options())) {
        for (ArgSpec argument : kind) {
          if (!argument.hidden()
              && !(argument instanceof OptionSpec o && (o.usageHelp() || o.versionHelp()))) {
            page.append(".TP\n").append(label(argument)).append(text(argument.description()));
          }
        }
      }
      describeChildren(command, page);
    }
  }

  private static String label(ArgSpec argument) {
    String value = argument.arity().max() == 0 ? "" : "\\fI" + escape(argument.paramLabel());
    return argument instanceof OptionSpec option
        ? "\\fB" + escape(String.join(", ", option.names())) + " " + value + "\\fR\n"
        : value + "\\fR\n";
  }

  private static String text(String[] lines) {
    return "\\&" + escape(String.join(" ", lines).replaceAll("\\s+", " ")) + "\n";
  }

  private static String escape(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
  }
}
