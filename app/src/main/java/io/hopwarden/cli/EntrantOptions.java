package io.hopwarden.cli;

import io.hopwarden.compare.Entrant;
import io.hopwarden.compare.Service;
import io.hopwarden.method.Methods;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** Who takes part in a comparison. A bad choice is an {@link IllegalArgumentException}. */
final class EntrantOptions {
  private static final Pattern NAMED = Pattern.compile("(?s)\\s*(?:([\\p{L}\\p{N}_.+-]+)=)?(.*)");
  private static final Pattern PIECE = Pattern.compile("'([^']*)'|\"([^\"]*)\"|([^\\s'\"])");
  private static final Pattern WORD = Pattern.compile("(?:" + PIECE + ")++");

  @Option(
      names = "--method",
      paramLabel = "NAME",
      split = ",",
      completionCandidates = MethodOptions.Names.class,
      description = "Only these, of ${COMPLETION-CANDIDATES} (default: all).")
  List<String> methods = new ArrayList<>();

  @Option(
      names = "--model",
      paramLabel = "[METHOD=]FILE",
      description =
          "Add a learned method with this model of your own, trained on other runs than these. May be repeated.")
  List<String> models = new ArrayList<>();

  @Option(
      names = "--command",
      paramLabel = "[NAME=]COMMAND",
      description =
          "Add a program of your own. It gets a folder of captures, and prints the JSON of detect. May be repeated.")
  List<String> commands = new ArrayList<>();

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "How long your program may take for a case (default: 600).")
  double timeoutSeconds = 600;

  List<Entrant> entrants() {
    var entrants = new ArrayList<Entrant>();
    (methods.isEmpty() ? Methods.NAMES : methods)
        .stream()
            .map(Methods::name)
            .distinct()
            .forEach(
                name ->
                    entrants.add(new Entrant.Inside(name, Optional.of(name), Optional.empty())));
    models.forEach(model -> entrants.add(model(named(model))));
    commands.forEach(command -> entrants.add(command(named(command))));

    var names = new HashSet<>(List.of(Service.NO_ATTACK, Service.NO_DEFENCE));
    for (Entrant entrant : entrants) {
      if (!names.add(entrant.name())) {
        throw new IllegalArgumentException(
            "two methods are called '" + entrant.name() + "'; give one another name");
      }
    }
    return entrants;
  }

  private record Named(String name, String rest) {}

  private static Named named(String option) {
    Matcher parts = NAMED.matcher(option);
    if (!parts.matches() || parts.group(2).isBlank()) {
      throw new IllegalArgumentException("'" + option + "' names no model or command");
    }
    return new Named(parts.group(1) == null ? "" : parts.group(1), parts.group(2));
  }

  private static Entrant model(Named option) {
    var file = Optional.of(Path.of(option.rest));
    return option.name.isEmpty()
        ? new Entrant.Inside(option.rest, Optional.empty(), file)
        : new Entrant.Inside(
            Methods.name(option.name) + " (" + option.rest + ")", Optional.of(option.name), file);
  }

  private Entrant command(Named option) {
    if (!(timeoutSeconds > 0)) {
      throw new IllegalArgumentException("--timeout must be above 0");
    }
    if (!WORD.matcher(option.rest).replaceAll("").isBlank()) {
      throw new IllegalArgumentException(
          "--command " + option.rest + ": a quotation mark is not closed");
    }
    List<String> words =
        WORD.matcher(option.rest)
            .results()
            .map(word -> PIECE.matcher(word.group()).replaceAll("$1$2$3"))
            .toList();
    String script =
        words.stream()
            .filter(word -> word.matches("[^-].*\\.\\p{Alpha}+"))
            .findFirst()
            .orElse(words.get(0));
    String name = option.name.isEmpty() ? script.replaceFirst(".*/", "") : option.name;
    return new Entrant.Outside(name, words, Path.of(""), timeoutSeconds);
  }
}
