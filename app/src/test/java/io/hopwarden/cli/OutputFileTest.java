package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;
  @TempDir Path elsewhere;

  @Test
  void replacesAnOlderOutputAndLeavesNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("e.pcapng"), "older");

    OutputFile.of(file, ".pcapng", List.of(elsewhere)).write(new byte[] {'x'});

    assertThat(file).hasContent("x");
    assertThat(folder.toFile().list()).containsExactly("e.pcapng");
  }

  @Test
  void neverReplacesAnInputHoweverItIsReached() throws IOException {
    Path file = Files.writeString(folder.resolve("a.pcapng"), "capture");
    Path link = Files.createSymbolicLink(elsewhere.resolve("link"), file);

    for (Path input : List.of(file, folder, link, elsewhere)) {
      Outcome.of("detect", input, "--evidence", file).isRefusedWith("is one of the inputs");
    }
    assertThat(file).hasContent("capture");
  }

  @Test
  void aFailedWriteNamesTheFileAndLeavesNoDraft() throws IOException {
    Path file = folder.resolve("e.pcapng");
    OutputFile output = OutputFile.of(file, ".pcapng", List.of());
    Files.createDirectory(file);

    assertThatThrownBy(() -> output.write(new byte[1])).hasMessageStartingWith(file + ": ");
    assertThat(folder.toFile().list()).containsExactly("e.pcapng");
  }
}
