package io.hopwarden.monitor.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.Programs;
import io.hopwarden.capture.InputException;
import io.hopwarden.input.Feed;
import io.hopwarden.input.SourceStatus;
import io.hopwarden.input.Tap;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real capture programs, each in a network namespace of its own. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTapTest {
  /** More than the kernel's buffer holds. */
  private static final int FLOOD = 5000;

  private static final int LAST_PORT = 7;

  @TempDir Path folder;

  /** The ports of the datagrams that were played, with 0 for an interruption. */
  private static final class Ports implements TransmissionSink {
    final List<Integer> played = new ArrayList<>();

    @Override
    public void accept(Transmission heard) {
      if (heard.destinationPort > 0) {
        played.add(heard.destinationPort);
      }
    }

    @Override
    public void advanceTo(long timeNanos) {}

    @Override
    public void interrupt() {
      played.add(0);
    }
  }

  /** Runs the program behind a prefix, and beside it a script once the file "go" exists. */
  private Tap open(String program, String device, String prefix, String script) throws IOException {
    Programs.assume(program, program, "--version");
    Programs.assume("unshare, with the right to use it,", "unshare", "--net", "ip", "link");
    Files.writeString(
        folder.resolve(program),
        """
        #!/bin/sh
        exec unshare --net bash -c '
          ip link set lo up; cd "$0"; echo $$ > pid
          (until [ -e go ]; do kill -0 $$ || exit; sleep 0.1; done; %s) >/dev/null 2>&1 &
          exec %s %s "$@"' '%s' "$@"
        """
            .formatted(script, prefix, program, folder));
    assertThat(folder.resolve(program).toFile().setExecutable(true)).isTrue();
    return ProcessTap.open(device, folder.toString());
  }

  private SourceStatus watchUntilLastPort(Tap tap, Ports ports) throws IOException {
    var feed = new Feed(List.of(), List.of(tap), Feed.FLAT_OUT, false);
    Files.createFile(folder.resolve("go"));
    feed.run(
        ports,
        () -> {
          if (ports.played.contains(LAST_PORT)) {
            feed.stop();
          }
        },
        note -> {});
    long pid = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
    ProcessHandle.of(pid).ifPresent(program -> program.onExit().join());
    return feed.status().get(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tcpdump", "dumpcap"})
  void loneFrameIsDeliveredAndTheProgramEndsWithTheRun(String program) throws IOException {
    var ports = new Ports();

    SourceStatus status =
        watchUntilLastPort(open(program, "lo", "", "echo > /dev/udp/127.0.0.1/7"), ports);

    assertThat(ports.played).containsOnlyOnce(LAST_PORT);
    assertThat(status.lostFrames()).isZero();
  }

  @Test
  void realOverloadIsCountedAndBreaksTheRecordBeforeTheGap() throws IOException {
    String overload =
        "kill -STOP $$; for i in {1..%d}; do echo > /dev/udp/127.0.0.1/9; done; kill -CONT $$;"
                .formatted(FLOOD)
            + " while kill -0 $$; do sleep 0.2; echo > /dev/udp/127.0.0.1/7; done";
    var ports = new Ports();

    SourceStatus status = watchUntilLastPort(open("tcpdump", "lo", "", overload), ports);

    long flooded = ports.played.stream().filter(port -> port == 9).count();
    assertThat(flooded).isLessThan(FLOOD);
    assertThat(status.lostFrames()).isGreaterThanOrEqualTo(FLOOD - flooded);
    assertThat(ports.played.subList(0, ports.played.indexOf(LAST_PORT))).contains(0);
  }

  @ParameterizedTest
  @CsvSource({
    "tcpdump, mesh9, '', mesh9: no such interface",
    "dumpcap, mesh9, '', mesh9: no such interface",
    "tcpdump, lo, setpriv --reuid 65534, lo: no permission to capture",
    "dumpcap, lo, setpriv --reuid 65534 --no-new-privs, lo: no permission to capture"
  })
  void failureIsOneLine(String program, String device, String prefix, String message) {
    Programs.assume("unshare, with the right to use it,", "unshare", "--net", "ip", "link");
    Programs.assume(program, program, "--version");

    assertThatThrownBy(() -> open(program, device, prefix, ":"))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void withoutEitherProgramItSaysWhatToInstall() {
    assertThatThrownBy(() -> ProcessTap.open("mesh0", folder.toString()))
        .hasMessage("mesh0: capturing takes tcpdump or dumpcap; install one of them");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-", "-w", "1", "a b", "/tmp/pipe", "a@b", "$(true)"})
  void whatAProgramWouldReadAsSomethingElseIsRefused(String name) {
    assertThatThrownBy(() -> ProcessTap.open(name, folder.toString()))
        .hasMessageContaining("is not the name of an interface");
  }
}
