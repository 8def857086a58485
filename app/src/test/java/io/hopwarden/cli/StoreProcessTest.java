package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.hopwarden.Programs;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A real watch that is killed, or short of disk, or told something by another process. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StoreProcessTest {
  private static final Pattern ALERT_ID = Pattern.compile("\"([0-9a-f]{12})\"");

  private static Path capture;

  @TempDir Path folder;
  private final List<Process> started = new ArrayList<>();

  @BeforeAll
  static void simulate(@TempDir Path cases) throws IOException {
    capture = HistoryCommandTest.capture(cases);
  }

  @AfterEach
  void stop() {
    for (Process process : started) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  /** The launcher's words come before java. Notes and alerts arrive in one stream. */
  private Process hopwarden(List<String> launcher, Object... arguments) throws IOException {
    var command = new ArrayList<>(launcher);
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")),
            "-Xlog:class+load:file=classes.log",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName()));
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    started.add(builder.start());
    return started.get(started.size() - 1);
  }

  private Process watch(List<String> launcher, Object source, Object store) throws IOException {
    return hopwarden(launcher, "watch", source, "--store", store);
  }

  private static void feed(Process watch) throws IOException {
    Files.copy(capture, watch.getOutputStream());
    watch.getOutputStream().flush();
  }

  private static String until(BufferedReader output, String text) throws IOException {
    var seen = new StringBuilder();
    for (String line = ""; !line.contains(text); seen.append(line).append('\n')) {
      line = output.readLine();
      assertThat(line).as("'%s' after %s", text, seen).isNotNull();
    }
    return seen.toString();
  }

  private static String rest(Process process) {
    return String.join("\n", process.inputReader(UTF_8).lines().toList());
  }

  private static List<String> ids(String text) {
    return ALERT_ID.matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static List<String> stored(Path store) {
    Outcome listing = Outcome.of("history", store, "--format=json");
    assertThat(listing.err()).isEmpty();
    return ids(listing.out());
  }

  @Test
  void theNextWatchLiftsTheBlocksThatAKilledOneLeft() throws Exception {
    Path store = folder.resolve("blocks.db");
    Process killed = hopwarden(List.of(), "watch", "-", "--store", store, "--on-isolate=true");
    feed(killed);
    String said = until(killed.inputReader(UTF_8), "has blocked ").strip();
    String link = said.substring(said.lastIndexOf(' ') + 1);
    try (var sql = DriverManager.getConnection("jdbc:sqlite:" + store);
        var query = sql.prepareStatement("SELECT count(*) FROM blocks")) {
      while (query.executeQuery().getInt(1) == 0) {
        Thread.sleep(50);
      }
    }
    killed.destroyForcibly().waitFor();
    assertThat(Outcome.of("history", "dismiss", store, link).status()).isZero();
    Path log = folder.resolve("log");
    Object[] next = {
      "watch", capture, "--store", store, "--on-isolate=true", "--on-release=echo >>'" + log + "'"
    };

    assertThat(Outcome.of("watch", capture, "--store", store, "--dry-run").status()).isZero();
    assertThat(Outcome.of(next).err()).contains(link + ": an earlier run left it blocked");
    assertThat(log).content().startsWith(link);
    assertThat(Outcome.of(next).err()).doesNotContain("left it blocked");
  }

  @Test
  void killedWatchHasStoredWhatItPrintedAndLeavesNothingInTmp() throws Exception {
    var random = new SplittableRandom(1);
    for (int round = 0; round < 4; round++) {
      Path store = folder.resolve(round + ".db");
      Process watch = watch(List.of(), capture, store);
      String printed = until(watch.inputReader(UTF_8), "event_type");
      Thread.sleep(round == 0 ? 0 : random.nextInt(100));
      watch.toHandle().destroyForcibly();
      printed += rest(watch);
      watch.waitFor();

      assertThat(ids(printed)).isNotEmpty().isSubsetOf(stored(store));
    }
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void runningWatchKeepsOutASecondAndHearsADismissal() throws Exception {
    Path store = folder.resolve("store.db");
    Process watch = watch(List.of(), "-", store);
    feed(watch);
    until(watch.inputReader(UTF_8), "\"severity\":1");

    Outcome.of("watch", capture, "--store", Files.createSymbolicLink(folder.resolve("l"), store))
        .isRefusedWith("another watch is using it");
    String open = Outcome.of("history", store, "--open", "--format=csv").out();
    String id =
        open.lines()
            .filter(row -> row.contains("malicious"))
            .findFirst()
            .orElseThrow()
            .substring(0, 12);
    assertThat(Outcome.of("history", "dismiss", store, id).status()).isZero();

    assertThat(until(watch.inputReader(UTF_8), "dismissed")).contains(id);
  }

  @Test
  void diskThatFillsIsToldOnceAndCatchesUpWhenThereIsRoom() throws Exception {
    Process watch = watch(onOwnMounts("true"), "-", "disk/s.db");
    until(watch.inputReader(UTF_8), "watching");
    Path disk = Path.of("/proc/" + watch.pid() + "/cwd/disk");
    while (disk.resolve("s.db-wal").toFile().length() == 0) {
      Thread.sleep(10);
    }
    assertThatIOException()
        .isThrownBy(() -> Files.write(disk.resolve("filler"), new byte[5 << 20]));

    goesOnAndCatchesUp(watch);
  }

  @Test
  void watchStartsWhereNotEvenSqliteCanBeUnpacked() throws Exception {
    String fill = "mount -t tmpfs -o size=4k none tmp; cat /dev/zero >disk/filler 2>/dev/null";

    goesOnAndCatchesUp(watch(onOwnMounts(fill), "-", "disk/s.db"));
  }

  private void goesOnAndCatchesUp(Process watch) throws Exception {
    feed(watch);
    String printed = until(watch.inputReader(UTF_8), "\"severity\":1");
    assertThat(printed).contains("disk is full");

    Files.delete(Path.of("/proc/" + watch.pid() + "/cwd/disk/filler"));
    printed += until(watch.inputReader(UTF_8), "written again");
    watch.getOutputStream().close();
    printed += rest(watch);

    assertThat(watch.waitFor()).isZero();
    assertThat(printed).containsOnlyOnce("disk is full").doesNotContain("lacks");
    assertThat(stored(folder.resolve("s.db"))).isEqualTo(ids(printed));
  }

  @Test
  void temporaryFolderMayForbidPrograms() throws Exception {
    Process watch = watch(onOwnMounts("mount -t tmpfs -o noexec none tmp"), capture, "disk/s.db");
    String printed = rest(watch);

    assertThat(stored(folder.resolve("s.db"))).isNotEmpty().isEqualTo(ids(printed));
  }

  /** Runs in a mount namespace with a small disk, whose store is copied out at the end. */
  private static List<String> onOwnMounts(String preparation) {
    Programs.assume("unshare, with leave to mount,", "unshare", "-rm", "true");
    String script =
        "mkdir disk && mount -t tmpfs -o size=4m none disk || exit; %s; \"$@\" && cp disk/s.db ."
            .formatted(preparation);
    return List.of("unshare", "-rm", "sh", "-c", script, "sh");
  }

  @Test
  void watchWithoutAStoreLoadsNoSqlite() throws Exception {
    assertThat(rest(hopwarden(List.of(), "watch", capture))).contains("event_type");

    assertThat(folder.resolve("classes.log"))
        .content()
        .contains("WatchCommand")
        .doesNotContain("org.sqlite.");
  }
}
