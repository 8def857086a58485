package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReproduceCommandTest {
  @Test
  void writesThePageWithItsChartsAndTables(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("broken.zip"), "no archive");
    Path output = folder.resolve("out");

    Outcome outcome =
        Outcome.of("reproduce", "PDER", "--quick", "--data", folder, "--output", output);

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).contains("what reproduces", "iris.data");
    assertThat(outcome.err()).contains("broken.zip: is not a whole zip archive");
    assertThat(output.toFile().list())
        .contains("index.html", "pder-claims.csv", "pder-claims.tex", "pder-simulated-sigmoid.svg");
  }

  @Test
  void refusesBadUsage(@TempDir Path folder) {
    Outcome.of("reproduce", "ladz").isRefusedWith("choose lads, pder");
    Outcome.of("reproduce", "mlp", "--seed", "-1").isRefusedWith("at least 0");
    Outcome.of("reproduce", "mlp", "--data", folder.resolve("none"))
        .isRefusedWith("no such folder");
  }
}
