package io.hopwarden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Wireshark's reading of a file. A test that asks for it is skipped where tshark is missing. */
public final class Tshark {
  private Tshark() {}

  /** A line per frame that passes the filter, with a tab between fields. */
  public static List<String> fields(Path file, String filter, String... fields)
      throws IOException, InterruptedException {
    var command =
        new ArrayList<>(List.of("tshark", "-n", "-r", file.toString(), "-Y", filter, "-Tfields"));
    for (String field : fields) {
      command.add("-e" + field);
    }
    Process tshark;
    try {
      tshark = new ProcessBuilder(command).redirectError(Redirect.DISCARD).start();
    } catch (IOException e) {
      return abort("tshark is not installed");
    }
    String output = new String(tshark.getInputStream().readAllBytes(), UTF_8);
    assertThat(tshark.waitFor()).as("exit status of %s", command).isZero();
    return output.lines().toList();
  }
}
