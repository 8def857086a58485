package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** What a command line did. */
record Outcome(int status, String out, String err) {
  static Outcome of(Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int status =
        Main.run(
            new Terminal(out, err, false),
            Arrays.stream(args).map(Object::toString).toArray(String[]::new));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  void isRefusedWith(String cause) {
    assertThat(err).startsWith("hopwarden: ").contains(cause).hasLineCount(1);
    assertThat(status).isEqualTo(2);
    assertThat(out).isEmpty();
  }
}
