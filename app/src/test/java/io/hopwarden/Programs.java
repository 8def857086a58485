package io.hopwarden;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.stream.Stream;

/** Other programs that a test needs. */
public final class Programs {
  private Programs() {}

  /** Skips the test unless the command succeeds. */
  public static void assume(String what, String... command) {
    assumeTrue(works(command), what + " is not installed");
  }

  /** A Python that has the module. A system's packages serve only the system's own Python. */
  public static String pythonWith(String module) {
    return Stream.of("python3", "/usr/bin/python3")
        .filter(python -> works(python, "-c", "import " + module))
        .findFirst()
        .orElseGet(() -> abort("no python3 has " + module));
  }

  private static boolean works(String... command) {
    try {
      var builder = new ProcessBuilder(command).redirectErrorStream(true);
      return builder.redirectOutput(Redirect.DISCARD).start().onExit().join().exitValue() == 0;
    } catch (IOException e) {
      return false;
    }
  }
}
