package io.hopwarden.monitor.isolate;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.hopwarden.protocol.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HooksTest {
  private static final Address LINK = Address.mac(2);
  private static final Duration MINUTE = Duration.ofMinutes(1);
  private static final Instant UNTIL = Instant.EPOCH.plus(MINUTE);

  @TempDir Path folder;
  private final BlockingQueue<String> notes = new LinkedBlockingQueue<>();

  private Hooks hooks(String onIsolate, String onRelease, Duration limit) {
    String inFolder = "cd '" + folder + "'; ";
    return new Hooks(Optional.of(inFolder + onIsolate), Optional.of(inFolder + onRelease), limit);
  }

  private Post post(String onIsolate, String onRelease, Duration pause) {
    return new Post(hooks(onIsolate, onRelease, MINUTE), () -> Instant.EPOCH, pause, notes::add);
  }

  @Test
  void theAddressComesLastUnlessItIsPlacedAndASlowBlockIsNotOvertaken() {
    Post post =
        post("sleep 0.2; echo \"$1 for $HOPWARDEN_SECONDS\" >>log", "echo >>log free", MINUTE);
    post.block(LINK, UNTIL);
    post.release(LINK);
    post.close().join();

    assertThat(folder.resolve("log")).hasContent(LINK + " for 60\nfree " + LINK);
  }

  @Test
  void aFailureIsToldAndTriedAgain() throws InterruptedException {
    Post post = post("mkdir once && { echo no route >&2; exit 7; }; true", "true", Duration.ZERO);
    post.block(LINK, UNTIL);

    assertThat(notes.poll(1, MINUTES))
        .isEqualTo("your command failed to block " + LINK + ": exit status 7: no route");
    assertThat(notes.poll(1, MINUTES)).isEqualTo("your command has blocked " + LINK);
    assertThat(post.state(LINK)).isEqualTo(Block.State.IN_FORCE);
    post.close().join();
  }

  @Test
  void aFailedBlockIsNotInForceAndAFailedReleaseGetsALastTry() {
    Post post = post("false", "echo >>log; false", MINUTE);
    post.block(LINK, UNTIL);
    post.release(Address.mac(3));
    post.close().join();

    assertThat(post.state(LINK)).isEqualTo(Block.State.FAILED);
    assertThat(notes).hasSize(3).allMatch(note -> note.contains("failed to"));
    assertThat(folder.resolve("log")).content().hasLineCount(2);
  }

  @Test
  void aCommandThatHangsIsKilledWithItsChildren() throws IOException {
    Hooks hooks = hooks("sleep 600 & echo $! >child; wait; true", "true", Duration.ofSeconds(2));

    assertThatIOException()
        .isThrownBy(() -> hooks.block(LINK, MINUTE))
        .withMessageContaining("killed");
    long child = Long.parseLong(Files.readString(folder.resolve("child")).strip());
    ProcessHandle.of(child).ifPresent(one -> assertThat(one.onExit()).succeedsWithin(MINUTE));
  }

  @Test
  void aCommandReadsNothingOfOursAndMayPrintAnyAmount() throws IOException {
    hooks("cat >input; head -c 1000000 /dev/zero; true", "true", MINUTE).block(LINK, MINUTE);

    assertThat(folder.resolve("input")).isEmptyFile();
  }
}
