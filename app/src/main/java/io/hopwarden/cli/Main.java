package io.hopwarden.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command, and turns every failure into a message and an exit status. */
@Command(
    name = "hopwarden",
    description = "Reads mesh network captures and names the nodes that misbehave.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT)
public final class Main {
  static final int RAN = 0;
  static final int MATCHED = 1;
  static final int BAD_INPUT = 2;
  static final int OWN_FAULT = 3;

  private static final List<Map.Entry<String, Class<?>>> COMMANDS =
      List.of(
          Map.entry("detect", DetectCommand.class),
          Map.entry("watch", WatchCommand.class),
          Map.entry("history", HistoryCommand.class),
          Map.entry("inspect", InspectCommand.class),
          Map.entry("stats", StatsCommand.class),
          Map.entry("simulate", SimulateCommand.class),
          Map.entry("features", FeaturesCommand.class),
          Map.entry("train", TrainCommand.class),
          Map.entry("predict", PredictCommand.class),
          Map.entry("compare", CompareCommand.class),
          Map.entry("reproduce", ReproduceCommand.class),
          Map.entry("completion", CompletionCommand.class),
          Map.entry("manual", ManualCommand.class));

  final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void main(String[] args) {
    // No option takes a date, and looking up picocli's converters for them slows every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    // System.out would hide a full disk.
    var out = new FileOutputStream(FileDescriptor.out);
    System.exit(run(new Terminal(out, System.err, Ansi.AUTO.enabled()), args));
  }

  static int run(Terminal terminal, String... args) {
    try {
      return new Main(terminal).execute(args);
    } catch (OutOfMemoryError e) {
      terminal.note("out of memory: allow more with HOPWARDEN_OPTS=-Xmx4g, for example");
      return OWN_FAULT;
    } catch (RuntimeException | Error e) {
      terminal.fault(e);
      return OWN_FAULT;
    }
  }

  private int execute(String[] args) {
    // Reading a command's options takes reflection, so only the one that is asked for is read.
    var asked =
        COMMANDS.stream().filter(c -> args.length > 0 && c.getKey().equals(args[0])).toList();
    return with(asked.isEmpty() ? COMMANDS : asked)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .registerConverter(Path.class, Main::path)
        .setOut(terminal.help())
        .setParameterExceptionHandler((e, unused) -> badUsage(e))
        .setExecutionExceptionHandler((e, unused, parsed) -> failed(e))
        .execute(args);
  }

  CommandLine everyCommand() {
    return with(COMMANDS);
  }

  private CommandLine with(List<Map.Entry<String, Class<?>>> commands) {
    var line = new CommandLine(this);
    commands.forEach(command -> line.addSubcommand(command.getKey(), command.getValue()));
    return line;
  }

  /** An unset shell variable gives an empty path, which Java takes for the current folder. */
  private static Path path(String text) {
    if (text.isEmpty()) {
      throw new TypeConversionException("the path is empty");
    }
    return Path.of(text);
  }

  private int badUsage(ParameterException e) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    String problem =
        e instanceof UnmatchedArgumentException unmatched
                && !unmatched.isUnknownOption()
                && e.getCommandLine().getParent() == null
            ? "'"
                + unmatched.getUnmatched().get(0)
                + "' is not a command; to judge captures, use 'hopwarden detect PATH...'"
            : e.getMessage();
    terminal.note(problem + " (see '" + command + " --help')");
    return BAD_INPUT;
  }

  private int failed(Exception e) {
    if (e instanceof IOException input) {
      terminal.refuse(input);
      return BAD_INPUT;
    }
    terminal.fault(e);
    return OWN_FAULT;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"hopwarden " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
