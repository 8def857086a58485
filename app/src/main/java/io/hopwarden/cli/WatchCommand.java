package io.hopwarden.cli;

import io.hopwarden.detect.Detector;
import io.hopwarden.input.Feed;
import io.hopwarden.monitor.AlertFile;
import io.hopwarden.monitor.AlertLog;
import io.hopwarden.monitor.Monitor;
import io.hopwarden.monitor.Parts;
import io.hopwarden.monitor.dashboard.Access;
import io.hopwarden.monitor.dashboard.Dashboard;
import io.hopwarden.monitor.isolate.Isolation;
import io.hopwarden.monitor.store.Store;
import io.hopwarden.protocol.Time;
import io.hopwarden.report.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    description = "Guard a running network: an alert whenever a node's verdict changes.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer =
        "%nExit status: 0 the input ended or it was stopped, 2 bad usage or input, 3 internal error.")
final class WatchCommand implements Callable<Integer> {
  private static final int LONGEST_RECOVERY_SECONDS = 30 * 86_400;

  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Mixin FeedOptions sources = new FeedOptions();

  @Option(
      names = "--alerts",
      paramLabel = "FILE",
      description = "Append the alerts, as Suricata EVE lines, to this file and not to stdout.")
  @Nullable Path alertsFile;

  @Option(
      names = "--recover-after",
      paramLabel = "SECONDS",
      description =
          "How long a node must be seen to behave to recover; twice as long after each relapse (default: 300).")
  double recoverySeconds = 300;

  @Option(
      names = "--names",
      paramLabel = "FILE",
      description = "Names for the nodes, as for detect.")
  @Nullable Path namesFile;

  @Mixin MethodChoice choice = new MethodChoice();

  @Mixin StoreOptions store = new StoreOptions();
  @Mixin IsolationOptions isolating = new IsolationOptions();

  @Mixin DashboardOptions dashboard = new DashboardOptions();

  @Mixin MethodOptions options = new MethodOptions();

  @Override
  public Integer call() throws IOException {
    if (!(recoverySeconds >= 1 && recoverySeconds <= LONGEST_RECOVERY_SECONDS)) {
      throw new ParameterException(
          spec.commandLine(), "--recover-after must be from 1 to " + LONGEST_RECOVERY_SECONDS);
    }
    if (sources.paths.isEmpty() && sources.interfaces().isEmpty()) {
      throw new ParameterException(
          spec.commandLine(), "name what to watch: -i INTERFACE, - for standard input, or a PATH");
    }
    Detector.Method method = choice.method(options);
    Names names = namesFile == null ? Names.NONE : Names.read(namesFile);
    Optional<Isolation> isolation = isolating.part(sources, names, main.terminal);
    Optional<Access> access = dashboard.access();
    Feed feed = sources.feed();
    var log =
        new AlertLog(alertsFile == null ? main.terminal::print : AlertFile.at(alertsFile), names);
    long recoveryNanos = Math.round(recoverySeconds * Time.SECOND);

    try (var parts = new Parts()) {
      parts.add(new StopSignals(feed::stop));
      Optional<Store> history =
          store.open(options.settings().windowing(), access.isPresent(), main.terminal);
      history.ifPresent(parts::add);
      isolation.ifPresent(parts::add);
      history.ifPresent(
          kept ->
              isolation.ifPresent(guard -> guard.inherit(kept.followBlocks(guard::outstanding))));
      if (access.isPresent()) {
        parts.add(
            new Dashboard(
                access.get(),
                names,
                history.map(Store::stretches).orElse(List.of()),
                () -> isolation.map(Isolation::blocks).orElse(List.of())));
      }
      new Monitor(feed, method, recoveryNanos, parts.list(), log, opening(), main.terminal::note)
          .run();
    }
    return Main.RAN;
  }

  private String opening() {
    List<String> watched =
        Stream.concat(sources.interfaces().stream(), sources.paths.stream().map(Path::toString))
            .map(name -> name.equals("-") ? "standard input" : name)
            .toList();
    return "watching "
        + (watched.size() <= 3 ? String.join(", ", watched) : watched.size() + " sources")
        + "; alerts go to "
        + (alertsFile == null ? "standard output" : alertsFile);
  }
}
