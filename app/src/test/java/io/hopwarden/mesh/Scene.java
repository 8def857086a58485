package io.hopwarden.mesh;

import static io.hopwarden.mesh.Mesh.RELAY;
import static io.hopwarden.mesh.Mesh.SOURCE;
import static io.hopwarden.mesh.Mesh.TARGET;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A mesh whose source pings its target ten times a second, and runs {@code watch --isolate}. Times
 * are the kernel's, in seconds, so they do not depend on when the test looks.
 */
final class Scene implements AutoCloseable {
  /** Far more than any step takes: only a failure waits this long. */
  private static final long PATIENCE_NANOS = 120_000_000_000L;

  private static final Pattern REPLY = Pattern.compile("\\[([\\d.]+)] \\d+ bytes from");
  private static final DateTimeFormatter EVE_TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSSSSZ");

  record Alert(String mac, boolean malicious, double seconds) {}

  final Mesh mesh;
  private final Path folder;

  Scene(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    mesh = new Mesh(folder);
  }

  /** Returns the {@code watch} once it has seen the relay at work for five HELLO intervals. */
  Process start(Mesh.Medium medium, int helloSeconds, int isolationSeconds) throws Exception {
    mesh.start(medium, helloSeconds);
    // On a busy machine it must not wait seconds for its turn to act.
    var command = new ArrayList<>(List.of("nice", "-n", "-10"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of("watch", "-i", Mesh.INTERFACE, "--alerts=" + folder.resolve("alerts")));
    command.addAll(List.of("--isolate", "--isolate-for=" + isolationSeconds));
    Process watch = source().start(folder.resolve("notes"), command.toArray(String[]::new));
    await("the start", () -> notes().contains("watching"));
    await("routes", () -> mesh.routes(SOURCE, RELAY, TARGET) && mesh.routes(TARGET, RELAY, SOURCE));
    ping(SOURCE, TARGET);
    awaitReplies(50 * helloSeconds);
    return watch;
  }

  Namespace source() {
    return mesh.router(SOURCE);
  }

  void ping(int from, int to) throws IOException {
    mesh.router(from).start(folder.resolve("ping-" + from), "ping", "-Dn", "-i0.1", Mesh.ip(to));
  }

  /** When each answer came back to the source. */
  DoubleStream replies() throws IOException {
    return REPLY
        .matcher(read("ping-" + SOURCE))
        .results()
        .mapToDouble(r -> Double.parseDouble(r.group(1)));
  }

  void awaitReplies(int more) throws Exception {
    long wanted = replies().count() + more;
    await(more + " more replies", () -> replies().count() >= wanted);
  }

  /** The number of the accusation counts from 1. */
  Alert awaitAccusation(int number) throws Exception {
    await("accusation " + number, () -> accusations().size() >= number);
    return accusations().get(number - 1);
  }

  List<Alert> alerts() throws IOException {
    String lines = read("alerts");
    return lines.substring(0, lines.lastIndexOf('\n') + 1).lines().map(Scene::alert).toList();
  }

  String notes() throws IOException {
    return read("notes");
  }

  /** The source's whole firewall. */
  String rules() throws IOException {
    return source().run("nft", "list", "ruleset");
  }

  void await(String what, Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    while (!condition.call()) {
      if (System.nanoTime() - start > PATIENCE_NANOS) {
        throw new AssertionError("waited in vain for " + what + "\n" + notes() + alerts());
      }
      Thread.sleep(250);
    }
  }

  @Override
  public void close() {
    mesh.close();
  }

  private List<Alert> accusations() throws IOException {
    return alerts().stream().filter(Alert::malicious).toList();
  }

  private static Alert alert(String line) {
    JsonNode eve = JsonMapper.shared().readTree(line);
    var time = OffsetDateTime.parse(eve.get("timestamp").asString(), EVE_TIME);
    return new Alert(
        eve.at("/ether/src_mac").asString(),
        eve.at("/alert/severity").asInt() == 1,
        time.toInstant().toEpochMilli() / 1e3);
  }

  private String read(String name) throws IOException {
    Path file = folder.resolve(name);
    return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
  }
}
