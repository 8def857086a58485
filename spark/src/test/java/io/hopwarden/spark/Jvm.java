package io.hopwarden.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A Java process whose output goes to files. */
record Jvm(Process process, Path outFile, Path errFile) {
  /** Short runs start sooner without the optimising compiler. */
  static final List<String> QUICK = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  /** Only a hang takes this long. */
  private static final long PATIENCE_MINUTES = 10;

  private static final long POLL_MILLIS = 100;

  static Jvm start(Path folder, Map<String, String> environment, List<String> arguments)
      throws IOException {
    var command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
    command.addAll(QUICK);
    command.addAll(arguments);
    Path out = Files.createTempFile(folder, "out", ".log");
    Path err = Files.createTempFile(folder, "err", ".log");
    var builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("SPARK_"));
    builder.environment().putAll(environment);
    return new Jvm(
        builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }

  /** What hopwarden said, without Spark's log. */
  record Outcome(int status, String out, List<String> notes) {}

  Outcome outcome() throws Exception {
    assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)).as(err()).isTrue();
    return new Outcome(
        process.exitValue(),
        Files.readString(outFile),
        err().lines().filter(line -> line.startsWith("hopwarden: ")).toList());
  }

  String err() throws IOException {
    return Files.readString(errFile);
  }

  /** Waits for something that this process is to bring about. */
  <T> T await(Callable<Optional<T>> sign) throws Exception {
    long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(PATIENCE_MINUTES);
    for (; ; Thread.sleep(POLL_MILLIS)) {
      Optional<T> seen = sign.call();
      if (seen.isPresent()) {
        return seen.get();
      }
      assertThat(process.isAlive() && System.nanoTime() - end < 0).as(err()).isTrue();
    }
  }

  /** As a power cut would, with its children. */
  void kill() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }
}
