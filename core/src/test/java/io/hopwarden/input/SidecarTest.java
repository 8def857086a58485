package io.hopwarden.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SidecarTest {
  private static final int FRAMES = 30_000;

  @Test
  void theSinkIsToldTheSameOnTwoThreadsAsOnOne() {
    var direct = new Diary(-1);
    tell(direct);
    var moved = new Diary(-1);
    try (var sidecar = new Sidecar(moved, told -> true)) {
      tell(sidecar);
    }

    assertThat(moved.threads).hasSize(2);
    assertThat(moved.entries).isEqualTo(direct.entries);
  }

  @Test
  void aReaderThatFailsHasToldAllThatItRead() {
    var diary = new Diary(-1);
    assertThatThrownBy(
            () -> {
              try (var sidecar = new Sidecar(diary, told -> true)) {
                tell(sidecar);
                throw new IOException("damaged");
              }
            })
        .hasMessage("damaged");

    assertThat(diary.entries).last().isEqualTo("advance " + FRAMES);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, FRAMES / 3, FRAMES - 1})
  void whatTheSinkThrowsComesOutAndItIsToldNoMore(int fatal) {
    var diary = new Diary(fatal);
    assertThatThrownBy(
            () -> {
              try (var sidecar = new Sidecar(diary, told -> true)) {
                tell(sidecar);
              }
            })
        .isInstanceOf(ArithmeticException.class)
        .hasNoSuppressedExceptions();

    assertThat(diary.entries).last().asString().startsWith(fatal + ":");
  }

  /** Refills one transmission, as a decoder does, now and then with a frame that fills a batch. */
  private static void tell(TransmissionSink sink) {
    var random = new Random(1);
    var heard = new Transmission();
    heard.frame.bytes = new byte[300_000];
    for (int number = 0; number < FRAMES; number++) {
      heard.frame.number = number;
      heard.frame.offset = random.nextInt(100);
      heard.frame.length = number % 1500 == 0 ? 262_144 : 2 + random.nextInt(200);
      heard.payloadOffset = heard.frame.offset + heard.frame.length - 1;
      heard.frame.bytes[heard.payloadOffset] = (byte) random.nextInt();
      sink.accept(heard);
      if (number % 700 == 0) {
        sink.interrupt();
      }
    }
    sink.advanceTo(FRAMES);
  }

  private static final class Diary implements TransmissionSink {
    final List<String> entries = new ArrayList<>();
    final Set<Thread> threads = new HashSet<>();
    private final int fatal;

    Diary(int fatal) {
      this.fatal = fatal;
    }

    @Override
    public void accept(Transmission heard) {
      threads.add(Thread.currentThread());
      entries.add(heard.frame.number + ":" + heard.frame.bytes[heard.payloadOffset]);
      if (heard.frame.number == fatal) {
        throw new ArithmeticException();
      }
    }

    @Override
    public void advanceTo(long timeNanos) {
      entries.add("advance " + timeNanos);
    }

    @Override
    public void interrupt() {
      entries.add("break");
    }
  }
}
