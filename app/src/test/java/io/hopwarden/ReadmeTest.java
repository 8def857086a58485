package io.hopwarden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the README's commands as typed, in order, in a folder that stands in for a checkout. */
class ReadmeTest {
  private static final String LAUNCHER =
      """
      #!/usr/bin/env bash
      exec "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 io.hopwarden.cli.Main "$@"
      """;

  @TempDir Path checkout;

  @BeforeEach
  void checkOut() throws IOException {
    Programs.assume("bash", "bash", "-c", "true");
    Files.createSymbolicLink(checkout.resolve("examples"), Path.of("../examples").toRealPath());
    Files.writeString(checkout.resolve("hopwarden"), LAUNCHER).toFile().setExecutable(true);
  }

  @Test
  void everyCommandWorksOrIsOneThatCiRuns() throws Exception {
    String ci =
        Files.readString(Path.of("../.ci/run")) + Files.readString(Path.of("../.ci/release"));
    List<String> commands = lines("sh");

    assertThat(commands).hasSizeGreaterThan(5);
    for (String command : commands) {
      if (command.contains("./hopwarden ")) {
        run(command);
      } else {
        assertThat(ci).contains(command.replaceAll(" *#.*", ""));
      }
    }
  }

  @Test
  void theOutputShownIsThatOfTheFirstCommand() throws Exception {
    List<String> shown =
        lines("text").stream().filter(line -> !line.strip().equals("...")).toList();

    assertThat(shown).isNotEmpty();
    assertThat(run(lines("sh").get(0)).lines()).containsSubsequence(shown);
  }

  private static List<String> lines(String language) throws IOException {
    return Pattern.compile("```" + language + "\\R([^`]*)```")
        .matcher(Files.readString(Path.of("../README.md")))
        .results()
        .flatMap(block -> block.group(1).lines())
        .toList();
  }

  /** Fails unless the command exits with 0. */
  private String run(String command) throws Exception {
    var bash = new ProcessBuilder("bash", "-o", "pipefail", "-c", command);
    bash.environment().put("JAVA_HOME", System.getProperty("java.home"));
    bash.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    Process process = bash.directory(checkout.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s%n%s", command, output).isZero();
    return output;
  }
}
