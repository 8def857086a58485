package io.hopwarden.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Reads scenarios: built in, from a file or from text, with {@code KEY=VALUE} overrides. */
public final class Scenarios {
  public static final List<String> BUILT_IN =
      List.of(
          "blackhole",
          "static30",
          "mobile50",
          "static100",
          "lads",
          "pder",
          "multilevel",
          "ga-svm",
          "mlp");

  private Scenarios() {}

  /** A built-in name always means the built-in scenario; {@code ./NAME} is a file. */
  public static Scenario load(String nameOrPath, List<String> overrides) throws InputException {
    return parse(text(nameOrPath), nameOrPath, overrides);
  }

  /** Reads TOML. Messages call it by the source, which also names a scenario that has no name. */
  public static Scenario parse(String toml, String source, List<String> overrides)
      throws InputException {
    Section file = TomlText.parse(toml, source);
    for (String override : overrides) {
      Overrides.apply(file, override);
    }
    Scenario scenario = Scenario.read(file, source.replaceAll("^.*[/\\\\]|(?i)\\.toml$", ""));
    Faults.check(file);
    return scenario;
  }

  /** The scenario as written, with its comments. */
  public static String text(String nameOrPath) throws InputException {
    if (BUILT_IN.contains(nameOrPath)) {
      return builtIn(nameOrPath);
    }
    Path file = Path.of(nameOrPath);
    if (nameOrPath.isEmpty() || (file.getParent() == null && !Files.exists(file))) {
      throw new InputException(
          nameOrPath
              + ": no such file or built-in scenario; "
              + Values.suggest(nameOrPath.replace(".toml", ""), BUILT_IN));
    }
    return TomlText.read(file);
  }

  /** What a built-in scenario is, in the words of its first line. */
  public static String summary(String name) {
    return builtIn(name).lines().findFirst().orElseThrow().substring("# ".length());
  }

  private static String builtIn(String name) {
    try (InputStream in = Scenarios.class.getResourceAsStream(name + ".toml")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
