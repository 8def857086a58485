package io.hopwarden.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** What Jazzer calls, by these names, when {@code bench/fuzz} starts it. */
public final class Fuzzer {
  private static FuzzTarget target;
  private static Path input;

  private Fuzzer() {}

  /** Takes a target's name and its working folder, and puts the seeds into the corpus there. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    target = FuzzTarget.valueOf(arguments[0].toUpperCase(Locale.ROOT));
    input = Path.of(arguments[1], "input");
    for (Path seed : target.seeds()) {
      Files.write(
          Path.of(arguments[1], "corpus").resolve(seed.getFileName()), Files.readAllBytes(seed));
    }
  }

  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    // Some file systems flush a file that is truncated and written again.
    Files.deleteIfExists(input);
    target.check(Files.write(input, bytes));
  }
}
