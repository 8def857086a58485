package io.hopwarden.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hopwarden.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A network namespace that is deleted, and its programs killed, on closing or as Java ends. */
final class Namespace implements AutoCloseable {
  final String name = "hopwarden-" + UUID.randomUUID();
  private final List<Process> started = new CopyOnWriteArrayList<>();
  private final Thread atExit = new Thread(this::delete);

  Namespace() throws IOException {
    Runtime.getRuntime().addShutdownHook(atExit);
    output(List.of("ip", "netns", "add", name));
  }

  /** Skips the test where it could not make a namespace with nftables in it. */
  static void assume() {
    assumeTrue(System.getProperty("user.name").equals("root"), "network namespaces need root");
    Programs.assume("iproute2", "ip", "-V");
    Programs.assume("support for network namespaces", "unshare", "--net", "--mount", "true");
    Programs.assume("nftables", "unshare", "--net", "nft", "list", "ruleset");
  }

  /** The command line that runs a command in here. */
  List<String> inside(String... command) {
    return Stream.concat(Stream.of("ip", "netns", "exec", name), Stream.of(command)).toList();
  }

  /** Runs a command that must succeed, and returns what it printed. */
  String run(String... command) throws IOException {
    return output(inside(command));
  }

  String shell(String script) throws IOException {
    return run("sh", "-ec", script);
  }

  /** Starts a program, whose output and errors go to one file. */
  Process start(Path log, String... command) throws IOException {
    var builder = new ProcessBuilder(inside(command)).redirectErrorStream(true);
    Process process = builder.redirectOutput(log.toFile()).start();
    started.add(process);
    return process;
  }

  @Override
  public void close() {
    delete();
    Runtime.getRuntime().removeShutdownHook(atExit);
  }

  private void delete() {
    for (Process process : started) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      children.forEach(ProcessHandle::destroyForcibly);
    }
    try {
      output(List.of("ip", "netns", "delete", name));
    } catch (IOException e) {
      System.err.println(e.getMessage()); // the other namespaces must still be deleted
    }
  }

  private static String output(List<String> command) throws IOException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(command + " failed: " + output);
    }
    return output;
  }
}
