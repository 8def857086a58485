package io.hopwarden.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ColumnsDocTest {
  @Test
  void theManualDefinesExactlyTheColumnsOfTheCode() throws IOException {
    List<String> documented =
        Files.readAllLines(Path.of("../docs/features.md")).stream()
            .dropWhile(line -> !line.equals("### Of a window"))
            .takeWhile(line -> !line.startsWith("## "))
            .filter(line -> line.startsWith("| `"))
            .toList();

    assertThat(documented)
        .containsExactlyElementsOf(
            Stream.of(View.WINDOWS, View.MESSAGES)
                .<Column>flatMap(view -> view.columns().stream())
                .map(column -> "| `" + column.heading() + "` | " + column.definition() + " |")
                .toList());
  }
}
