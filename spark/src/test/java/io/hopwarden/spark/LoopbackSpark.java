package io.hopwarden.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/** A standalone Spark master and its workers, each a process, on free ports of 127.0.0.1. */
final class LoopbackSpark implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final List<String> FREE_PORTS =
      List.of("--host", HOST, "--port", "0", "--webui-port", "0");
  private static final List<String> SETTINGS =
      List.of(
          "spark.master.rest.enabled=false",
          "spark.ui.enabled=false",
          "spark.driver.host=" + HOST,
          "spark.executor.memory=512m",
          "spark.executor.extraJavaOptions=" + String.join(" ", Jvm.QUICK),
          "spark.executor.extraClassPath=" + Path.of("target/test-classes").toAbsolutePath(),
          // No task starts before both workers are there to take one.
          "spark.cores.max=2",
          "spark.scheduler.minRegisteredResourcesRatio=1",
          "spark.scheduler.maxRegisteredResourcesWaitingTime=10min",
          // A busy machine must not pass for a dead one.
          "spark.worker.timeout=600",
          "spark.network.timeout=600s");

  private final List<Jvm> started = new CopyOnWriteArrayList<>();
  private final Thread onCtrlC = new Thread(() -> started.forEach(Jvm::kill));
  private final Path folder;
  private final Path home;
  private String url;

  /** Spark's home holds the libraries of this module, and so nothing of hopwarden. */
  LoopbackSpark(Path folder) throws IOException {
    this.folder = folder;
    home = folder.resolve("spark");
    Path jars = Files.createDirectories(home.resolve("jars"));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      Path jar = Path.of(entry);
      if (entry.endsWith(".jar") && !jar.getFileName().toString().startsWith("hopwarden")) {
        Files.createSymbolicLink(jars.resolve(jar.getFileName()), jar);
      }
    }
    Runtime.getRuntime().addShutdownHook(onCtrlC);
  }

  void startMaster() throws Exception {
    Jvm master = start("master.Master", FREE_PORTS);
    var address = Pattern.compile("spark://" + HOST + ":\\d+(?=\\s)");
    url =
        master.await(
            () -> address.matcher(master.err()).results().map(MatchResult::group).findFirst());
  }

  void startWorker() throws IOException {
    var arguments = new ArrayList<>(FREE_PORTS);
    String work = Files.createTempDirectory(folder, "worker").toString();
    arguments.addAll(List.of("--cores", "1", "--memory", "1g", "--work-dir", work, url));
    start("worker.Worker", arguments);
  }

  /** Kills the worker that started this executor, and the executor. */
  void killWorkerOf(long executor) {
    started.stream()
        .filter(jvm -> jvm.process().descendants().anyMatch(child -> child.pid() == executor))
        .findFirst()
        .orElseThrow()
        .kill();
  }

  /** What the script {@code spark-submit} runs. */
  Jvm submit(List<String> arguments) throws IOException {
    var all = new ArrayList<>(List.of("--master", url));
    all.addAll(arguments);
    return start("SparkSubmit", all);
  }

  @Override
  public void close() {
    started.forEach(Jvm::kill);
    Runtime.getRuntime().removeShutdownHook(onCtrlC);
    // JUnit would warn of each link that leads out of its folder.
    Stream.of(home.resolve("jars").toFile().listFiles()).forEach(File::delete);
  }

  private Jvm start(String main, List<String> arguments) throws IOException {
    var command = new ArrayList<>(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    SETTINGS.forEach(setting -> command.add("-D" + setting));
    command.add("-Djava.io.tmpdir=" + folder);
    String classes =
        home + "/jars/*" + File.pathSeparator + Path.of("target/test-classes").toAbsolutePath();
    command.addAll(List.of("-cp", classes, "org.apache.spark.deploy." + main));
    command.addAll(arguments);
    var environment =
        Map.of(
            "SPARK_HOME",
            home.toString(),
            "SPARK_SCALA_VERSION",
            "2.13",
            "SPARK_LOCAL_IP",
            HOST,
            "SPARK_LOCAL_HOSTNAME",
            HOST,
            "JAVA_HOME",
            System.getProperty("java.home"));
    Jvm jvm = Jvm.start(folder, environment, command);
    started.add(jvm);
    return jvm;
  }
}
