package io.hopwarden;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;

/** Other programs that a test needs. */
public final class Programs {
  private Programs() {}

  /** Skips the test unless the command succeeds. */
  public static void assume(String what, String... command) throws InterruptedException {
    boolean works;
    try {
      var builder = new ProcessBuilder(command).redirectErrorStream(true);
      works = builder.redirectOutput(Redirect.DISCARD).start().waitFor() == 0;
    } catch (IOException e) {
      works = false;
    }
    assumeTrue(works, what + " is not installed");
  }
}
