package io.hopwarden.cli;

import io.hopwarden.capture.InputException;
import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.Decision;
import io.hopwarden.monitor.store.History;
import io.hopwarden.report.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** The operator's word on alerts. */
abstract class HistoryDecideCommand implements Callable<Integer> {
  @Command(name = "confirm", description = "Say that alerts were right.")
  static final class Confirm extends HistoryDecideCommand {
    Confirm() {
      super(Decision.Kind.CONFIRMED);
    }
  }

  @Command(
      name = "dismiss",
      description =
          "Say that alerts were wrong. The node is released, and only new evidence accuses it again.")
  static final class Dismiss extends HistoryDecideCommand {
    Dismiss() {
      super(Decision.Kind.DISMISSED);
    }
  }

  private final Decision.Kind kind;

  @ParentCommand HistoryCommand parent;

  @Parameters(index = "0", paramLabel = "STORE", description = HistoryCommand.STORE)
  Path store = Path.of("");

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "ALERT",
      description = HistoryCommand.ALERT)
  List<String> typed = new ArrayList<>();

  private HistoryDecideCommand(Decision.Kind kind) {
    this.kind = kind;
  }

  @Override
  public Integer call() throws IOException {
    var alerts = new ArrayList<Alert>();
    try (History history = History.open(store)) {
      for (String name : typed) {
        Alert alert = history.find(name).alert();
        if (alert.recovery()) {
          throw new InputException(
              store + ": " + alert.id() + " is a recovery, so there is nothing to decide");
        }
        alerts.add(alert);
      }
      history.decide(alerts.stream().map(alert -> new Decision(alert.id(), kind)).toList());
      if (kind == Decision.Kind.DISMISSED) {
        history.alerts(true).forEach(open -> warnIfAgainst(alerts, open.alert()));
      }
    }
    for (Alert alert : alerts) {
      String line = kind + " " + alert.id() + " against " + alert.node().id();
      parent.main.terminal.print(Text.printable(line.toLowerCase(Locale.ROOT)) + "\n");
    }
    return Main.RAN;
  }

  private void warnIfAgainst(List<Alert> dismissed, Alert open) {
    if (dismissed.stream().anyMatch(alert -> alert.node().id().equals(open.node().id()))) {
      parent.main.terminal.note(
          open.node().id() + " is still accused, by the later alert " + open.id());
    }
  }
}
