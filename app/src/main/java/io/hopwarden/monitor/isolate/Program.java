package io.hopwarden.monitor.isolate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Runs another program with a time limit, away from our own input and output. */
final class Program {
  private static final int KEPT_BYTES = 4096;

  /** A child that it left behind, such as ssh's shared connection, may keep its output open. */
  private static final long OUTPUT_MILLIS = 500;

  private Program() {}

  /** Returns the start of its output, or throws with the first line of that. */
  static String run(ProcessBuilder command, Duration limit) throws IOException {
    Process process = command.redirectErrorStream(true).start();
    process.getOutputStream().close();
    var output = new CompletableFuture<String>();
    var reader = new Thread(() -> drain(process.getInputStream(), output), "program output");
    reader.setDaemon(true);
    reader.start();
    if (process
        .onExit()
        .completeOnTimeout(process, limit.toMillis(), MILLISECONDS)
        .join()
        .isAlive()) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
      throw new IOException("not done after " + limit.toSeconds() + " s, and killed");
    }
    String text = output.completeOnTimeout("", OUTPUT_MILLIS, MILLISECONDS).join().strip();
    if (process.exitValue() != 0) {
      String cause = text.lines().findFirst().map(line -> ": " + line).orElse("");
      throw new IOException("exit status " + process.exitValue() + cause);
    }
    return text;
  }

  private static void drain(InputStream stream, CompletableFuture<String> start) {
    try (stream) {
      start.complete(new String(stream.readNBytes(KEPT_BYTES), UTF_8));
      stream.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      start.complete("");
    }
  }
}
