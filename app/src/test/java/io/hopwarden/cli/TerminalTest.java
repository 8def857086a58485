package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class TerminalTest {
  @Test
  void aReaderThatLeftIsNoError() throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();

    try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
      assertThatCode(() -> new Terminal(out, System.err, false).print("x"))
          .doesNotThrowAnyException();
    }
  }

  @Test
  void aFullDiskIsAnError() throws IOException {
    try (var out = new FileOutputStream("/dev/full")) {
      assertThatThrownBy(() -> new Terminal(out, System.err, false).print("x"))
          .hasMessageStartingWith("standard output: ");
    }
  }
}
