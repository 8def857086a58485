package io.hopwarden.spark;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import io.hopwarden.spark.Jvm.Outcome;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** The finished jar on a real master and two workers, against the local run. Paths are relative. */
class SparkClusterTest {
  private static final String LOCAL_JAR = absolute("../app/target/hopwarden.jar");
  private static final String SPARK_JAR = absolute("target/hopwarden-spark.jar");
  private static final String SCENARIO =
      """
      duration_s = 40
      [field]
      nodes = 9
      [traffic]
      flows = 3
      min_hops = 2
      [[attacker]]
      kind = "blackhole"
      start_s = 15
      """;

  @TempDir static Path folder;
  private static LoopbackSpark spark;

  @BeforeAll
  static void startAClusterAndMakeCases() throws Exception {
    spark = new LoopbackSpark(folder);
    spark.startMaster();
    spark.startWorker();
    spark.startWorker();
    Files.writeString(folder.resolve("small.toml"), SCENARIO);
    for (String command :
        List.of(
            "simulate small.toml --seeds 1-6 --output cases",
            "features cases --output windows.csv",
            "train windows.csv --algorithm logistic --output own.model")) {
      Outcome outcome = locally(LOCAL_JAR, command);
      assertThat(outcome.status()).as(outcome.toString()).isZero();
    }
  }

  @AfterAll
  static void stop() {
    spark.close();
  }

  @Test
  void aSweepGivesTheLocalTableEvenIfAWorkerDies() throws Exception {
    String command =
        "compare small.toml --sweep attacker.kind=blackhole,greyhole --seeds 3 --model own.model"
            + " --reading 12:f32be:9 --checkpoints saved --format csv";
    Outcome local = withoutCost(locally(LOCAL_JAR, command));
    assertThat(local.status()).isZero();
    assertThat(local.out()).contains("greyhole", "own.model", "multilevel");

    assertThat(withoutCost(submit(command).outcome())).isEqualTo(local);
    assertThat(withoutCost(losingAWorker(command, Optional.of(folder.resolve("saved")))))
        .isEqualTo(local);
    assertThat(folder.resolve("saved")).isEmptyDirectory();
  }

  @Test
  void anArchiveOfCapturesGivesTheLocalTableEvenIfAWorkerDies() throws Exception {
    byte[] capture = Files.readAllBytes(Path.of("../examples/three-attackers/sniffer-1.pcap"));
    try (OutputStream xz = new XZOutputStream(create("a.pcap.xz"), new LZMA2Options(0));
        OutputStream zstd = new ZstdOutputStream(create("a.pcap.zst"))) {
      xz.write(capture);
      zstd.write(capture);
    }
    Files.writeString(folder.resolve("text.pcap"), "these words are not a capture\n");
    String command =
        "detect --each cases/seed-1/captures text.pcap a.pcap.xz ./cases/seed-2/captures absent"
            + " a.pcap.zst --evidence evidence.pcapng";
    Outcome local = locally(LOCAL_JAR, command);
    byte[] evidence = Files.readAllBytes(folder.resolve("evidence.pcapng"));
    assertThat(local.status()).isEqualTo(2);
    assertThat(local.out()).contains("blackhole", "a.pcap.xz", "a.pcap.zst");
    assertThat(local.notes()).contains("hopwarden: absent: no such file or folder");

    Files.delete(folder.resolve("evidence.pcapng"));
    assertThat(submit(command).outcome()).isEqualTo(local);
    assertThat(folder.resolve("evidence.pcapng")).hasBinaryContent(evidence);
    assertThat(losingAWorker(command, Optional.empty())).isEqualTo(local);
  }

  @Test
  void labelledCasesAndAnOutsideProgramGiveTheLocalTable() throws Exception {
    Files.writeString(folder.resolve("mine.sh"), "echo '{\"nodes\": []}'\n");
    folder.resolve("mine.sh").toFile().setExecutable(true);
    String command =
        "compare cases --method evidence --command ./mine.sh --checkpoints saved --format csv";
    Outcome local = withoutCost(locally(LOCAL_JAR, command));
    assertThat(local.status()).isZero();
    assertThat(local.out()).contains("mine.sh");

    assertThat(withoutCost(submit(command).outcome())).isEqualTo(local);
  }

  @Test
  void withoutSparkTheJarSaysHowToStartIt() throws Exception {
    Outcome outcome = locally(SPARK_JAR, "detect --each cases/seed-1/captures");
    assertThat(outcome.notes()).singleElement().asString().contains("spark-submit");
    assertThat(outcome.status()).isEqualTo(2);
  }

  /** Kills a worker in mid-task, once any checkpoints have begun. Another then takes its place. */
  private static Outcome losingAWorker(String command, Optional<Path> checkpoints)
      throws Exception {
    Path stalled = Files.createTempDirectory(folder, "stalled");
    Jvm driver =
        submit(
            command,
            "--conf=spark.plugins=" + Stall.class.getName(),
            "--conf=" + Stall.FOLDER + "=" + stalled);
    String executor = driver.await(() -> anyFileIn(stalled));
    if (checkpoints.isPresent()) {
      driver.await(() -> anyFileIn(checkpoints.get()));
    }
    spark.killWorkerOf(Long.parseLong(executor));
    Outcome outcome = driver.outcome();
    spark.startWorker();
    assertThat(driver.err()).contains("Lost executor");
    assertThat(stalled.toFile().list()).as("executors that tried the task").hasSize(2);
    return outcome;
  }

  private static Optional<String> anyFileIn(Path parent) {
    return Stream.ofNullable(parent.toFile().list()).flatMap(Stream::of).findAny();
  }

  private static Jvm submit(String command, String... options) throws IOException {
    var arguments = new ArrayList<>(List.of(options));
    arguments.add(SPARK_JAR);
    arguments.addAll(List.of(command.split(" ")));
    return spark.submit(arguments);
  }

  private static Outcome locally(String jar, String command) throws Exception {
    var arguments = new ArrayList<>(List.of("-jar", jar));
    arguments.addAll(List.of(command.split(" ")));
    return Jvm.start(folder, Map.of(), arguments).outcome();
  }

  /** The time that each method took differs from run to run. */
  private static Outcome withoutCost(Outcome csv) {
    int column = List.of(csv.out().split(",")).indexOf("cost_ms");
    assertThat(column).as(csv.toString()).isPositive();
    String rest = csv.out().replaceAll("(?m)^((?:[^,\\n]*,){" + column + "})[^,\\n]*", "$1");
    return new Outcome(csv.status(), rest, csv.notes());
  }

  private static OutputStream create(String name) throws IOException {
    return Files.newOutputStream(folder.resolve(name));
  }

  private static String absolute(String path) {
    return Path.of(path).toAbsolutePath().toString();
  }
}
