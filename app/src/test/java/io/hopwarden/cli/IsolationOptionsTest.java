package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** None of these gets as far as nftables. RealMeshTest does, in namespaces of its own. */
class IsolationOptionsTest {
  private static final String CAPTURES = "src/test/resources/blackhole";
  private static final String ATTACKER = "00:00:00:00:00:06";

  @TempDir Path folder;

  private static Outcome watch(Object... options) {
    return Outcome.of(Stream.concat(Stream.of("watch", CAPTURES), Stream.of(options)).toArray());
  }

  private String logs(String word) {
    return "echo >>'" + folder.resolve("log") + "' " + word;
  }

  @Test
  void theCommandsBlockTheAttackerAndReleaseItAtTheEnd() {
    Outcome outcome = watch("--on-isolate", logs("block"), "--on-release", logs("free"));

    assertThat(outcome.status()).isZero();
    assertThat(folder.resolve("log")).hasContent("block " + ATTACKER + "\nfree " + ATTACKER);
    assertThat(outcome.err()).contains("is a recording", "must block it too");
  }

  @Test
  void aDryRunRunsNothingAndRaisesTheSameAlerts() {
    Outcome outcome = watch("--dry-run", "--on-isolate", logs("block"));

    assertThat(outcome.err()).contains("dry run: isolating");
    assertThat(outcome.out()).isNotEmpty().isEqualTo(watch().out());
    assertThat(folder.resolve("log")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"00-00-00-00-00-06", "10.9.9.9, 10.1.1.6", "Water Tower"})
  void aListedNodeIsSparedHoweverItIsWritten(String entry) throws IOException {
    Path names = Files.writeString(folder.resolve("names"), ATTACKER + " water tower\n");
    Path list = Files.writeString(folder.resolve("a,b"), "\ufeff# gateways\r\n " + entry + " \r\n");

    for (Object given : new Object[] {entry, list}) {
      assertThat(watch("--dry-run", "--names", names, "--never-block", given).err())
          .contains("it is on the never-block list")
          .doesNotContain("dry run: isolating");
    }
  }

  @Test
  void aLineOfTheListThatNamesNobodyIsRefused() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "10.1.1.1 gateway\nroof\n");

    watch("--dry-run", "--never-block", list)
        .isRefusedWith("line 2: 'roof' is no MAC or IP address");
  }

  @ParameterizedTest
  @CsvSource({
    "--isolate, must not block live neighbours",
    "--never-block=10.1.1.666, '10.1.1.666'",
    "--never-block=/dev/null, /dev/null",
    "--on-release=true, needs --on-isolate",
    "'--on-isolate= ', is empty",
    "--isolate-for=0, from 1 to 86400",
    "--isolate-max=0, from 1 to"
  })
  void refusesAtTheStart(String option, String cause) {
    watch(option).isRefusedWith(cause);
  }
}
