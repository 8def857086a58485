package io.hopwarden.mesh;

import static io.hopwarden.mesh.Mesh.Medium.RADIO;
import static io.hopwarden.mesh.Mesh.Medium.SWITCH;
import static io.hopwarden.mesh.Mesh.RELAY;
import static io.hopwarden.mesh.Mesh.ROUTERS;
import static io.hopwarden.mesh.Mesh.SOURCE;
import static io.hopwarden.mesh.Mesh.TARGET;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Programs;
import io.hopwarden.mesh.Scene.Alert;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code watch --isolate} among real babeld routers. The scenes mostly wait, so they run together.
 */
class RealMeshTest {
  private static final String ATTACKER = Mesh.mac(RELAY);
  private static final int HELLO_SECONDS = 1;

  /** Longer than traffic may take to recover. */
  private static final int TERM_SECONDS = 16;

  /** Twice as long as an attacker may go unnamed. */
  private static final int SILENCE_MILLIS = 20_000;

  private interface Play {
    void in(Scene scene) throws Exception;
  }

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> scenes() {
    Namespace.assume();
    Programs.assume("babeld", "babeld", "-V");
    Programs.assume("tcpdump", "tcpdump", "--version");
    Programs.assume("ping from iputils", "ping", "-V");
    ExecutorService threads = Executors.newCachedThreadPool();
    return Stream.of(
            begin(threads, "blackhole", RealMeshTest::blackholeIsCutOffAndAgainWhenItResumes),
            begin(threads, "killed", RealMeshTest::blockExpiresThoughTheWatchIsKilled),
            begin(threads, "honest", RealMeshTest::nobodyIsAccusedWhenALinkFails),
            begin(threads, "switch", RealMeshTest::nobodyIsAccusedOnALearningBridge))
        .onClose(threads::shutdownNow);
  }

  private DynamicTest begin(ExecutorService threads, String name, Play play) {
    Future<?> outcome =
        threads.submit(
            () -> {
              try (var scene = new Scene(folder.resolve(name))) {
                play.in(scene);
              }
              return name;
            });
    return DynamicTest.dynamicTest(name, outcome::get);
  }

  static void blackholeIsCutOffAndAgainWhenItResumes(Scene scene) throws Exception {
    Process watch = scene.start(RADIO, HELLO_SECONDS, TERM_SECONDS);
    scene.source().run("nft", "add table netdev theirs");
    // The source relays these until it blocks their sender, and must not be blamed for that.
    scene.ping(RELAY, ROUTERS);
    scene.mesh.drop(RELAY, 100);

    Alert first = scene.awaitAccusation(1);
    scene.awaitReplies(1);
    double lastReply = scene.replies().filter(at -> at < first.seconds()).max().orElseThrow();
    double nextReply = scene.replies().filter(at -> at > first.seconds()).min().orElseThrow();
    System.out.printf(
        "named after %.1f s, recovered after %.1f s more%n",
        first.seconds() - lastReply, nextReply - first.seconds());
    assertThat(first.seconds() - lastReply).as("seconds until it is named").isLessThan(10);
    assertThat(nextReply - first.seconds()).as("seconds until traffic recovers").isLessThan(15);

    Alert second = scene.awaitAccusation(2);
    assertThat(second.seconds() - first.seconds()).isGreaterThan(TERM_SECONDS);
    scene.await("the second block", () -> scene.rules().contains(ATTACKER + " timeout 32s"));
    scene.awaitReplies(20);

    watch.destroy();
    scene.await("the exit", () -> !watch.isAlive());
    assertThat(scene.rules()).isEqualToIgnoringWhitespace("table netdev theirs {}");
    assertThat(scene.alerts()).extracting(Alert::mac).containsOnly(ATTACKER);
  }

  static void blockExpiresThoughTheWatchIsKilled(Scene scene) throws Exception {
    Process watch = scene.start(RADIO, HELLO_SECONDS, TERM_SECONDS);
    scene.mesh.drop(RELAY, 100);
    scene.await("the block", () -> scene.rules().contains(ATTACKER));

    watch.destroyForcibly().waitFor();
    assertThat(scene.rules()).contains(ATTACKER);
    scene.await("its expiry", () -> !scene.rules().contains(ATTACKER));
  }

  /** The relay is handed packets that it never gets, and is still heard itself. */
  static void nobodyIsAccusedWhenALinkFails(Scene scene) throws Exception {
    Process watch = scene.start(RADIO, HELLO_SECONDS, TERM_SECONDS);
    scene.awaitReplies(100);
    scene.mesh.cut(SOURCE, RELAY);
    scene.await("the other way round", () -> scene.mesh.routes(SOURCE, ROUTERS, TARGET));
    scene.awaitReplies(150);

    assertQuiet(scene, watch);
  }

  /** Once the target stops answering, the source's port shows just what a blackhole would. */
  static void nobodyIsAccusedOnALearningBridge(Scene scene) throws Exception {
    Process watch = scene.start(SWITCH, HELLO_SECONDS, TERM_SECONDS);
    scene.awaitReplies(100);
    scene.mesh.router(TARGET).shell("echo 1 >/proc/sys/net/ipv4/icmp_echo_ignore_all");
    Thread.sleep(SILENCE_MILLIS);

    assertQuiet(scene, watch);
  }

  private static void assertQuiet(Scene scene, Process watch) throws Exception {
    assertThat(watch.isAlive()).as(scene.notes()).isTrue();
    assertThat(scene.alerts()).isEmpty();
    assertThat(scene.rules()).contains("@blocked").doesNotContain("elements");
  }
}
