package io.hopwarden;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryDocTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"Judge, .", "Watch, sniffer-2.pcap"})
  void exampleCompilesAndPrintsWhatThePageShows(String name, String input) throws Exception {
    Matcher example =
        Pattern.compile(
                "```java\\R([^`]*class " + name + " [^`]*)```.*?```text\\R([^`]*)```",
                Pattern.DOTALL)
            .matcher(Files.readString(Path.of("../docs/library.md")));
    assertThat(example.find()).isTrue();
    Path source = Files.writeString(folder.resolve(name + ".java"), example.group(1));

    assertThat(Jvm.run(source.toString(), SampleTest.SAMPLE.resolve(input).toString()))
        .isEqualTo(example.group(2).lines().toList());
  }
}
