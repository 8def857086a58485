package io.hopwarden.compare;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.classifier.Progress;
import io.hopwarden.detect.Settings;
import io.hopwarden.features.Windowing;
import io.hopwarden.method.MethodSettings;
import io.hopwarden.truth.Truth;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointsTest {
  private static final Entrant EVIDENCE =
      new Entrant.Inside("evidence", Optional.empty(), Optional.empty());

  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  @Test
  void aComparisonResumesWithWhatWasSavedWhole() throws IOException {
    Comparison before = run(2, checkpoints(true));
    Checkpoints second = checkpoints(true);
    assertThat(run(3, second).runs())
        .hasSize(3)
        .startsWith(before.runs().get(0), before.runs().get(1));
    assertThat(second.resumed()).isEqualTo(2);

    File[] saved = folder.toFile().listFiles();
    Files.writeString(saved[0].toPath(), "");
    Files.writeString(saved[1].toPath(), "{\"scores\": [");
    Checkpoints third = checkpoints(true);
    run(3, third);
    assertThat(third.resumed()).isEqualTo(1);

    Checkpoints fresh = checkpoints(false);
    run(1, fresh);
    assertThat(fresh.resumed()).isZero();
    third.discard();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFolderThatCannotBeWrittenCostsOnlyTheResuming() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThat(run(2, new Checkpoints(file.resolve("below"), true, notes::add)).runs()).hasSize(2);
    assertThat(notes).singleElement().asString().contains("cannot resume");
  }

  @Test
  void whateverCouldChangeAResultChangesTheFingerprint() throws IOException {
    List<String> files = List.of("a.pcap", "my.model", "mine.py", "imported.py", "weights");
    for (String name : files) {
      Files.writeString(folder.resolve(name), "1");
    }
    var seen = new ArrayList<>(List.of(fingerprint(10, MethodSettings.DEFAULT)));
    assertThat(seen).contains(fingerprint(10, MethodSettings.DEFAULT));

    seen.add(fingerprint(11, MethodSettings.DEFAULT));
    seen.add(fingerprint(10, MethodSettings.DEFAULT.with(new Windowing(2, Settings.DEFAULT))));
    for (String name : files) {
      var date = Files.getLastModifiedTime(folder.resolve(name));
      Files.setLastModifiedTime(Files.writeString(folder.resolve(name), "2"), date);
      seen.add(fingerprint(10, MethodSettings.DEFAULT));
    }
    assertThat(seen).doesNotHaveDuplicates();
  }

  private String fingerprint(double start, MethodSettings settings) throws IOException {
    List<Entrant> entrants =
        List.of(
            new Entrant.Inside("own", Optional.of("mlp"), Optional.of(folder.resolve("my.model"))),
            new Entrant.Outside(
                "mine", List.of("mine.py", "--with=" + folder + "/weights"), folder, 1));
    var truth = Truth.of("a", List.of(Truth.Node.of("10.0.0.1", "", "blackhole", start)));
    var task =
        new Task(
            new Case.Captured("a", folder.resolve("a.pcap"), truth), entrants, settings, false);
    return Fingerprints.with(entrants).of(task);
  }

  private Checkpoints checkpoints(boolean resume) {
    return new Checkpoints(folder, resume, notes::add);
  }

  private static Comparison run(int seeds, Checkpoints checkpoints) throws IOException {
    var sweep =
        new Sweep(
            List.of("blackhole"),
            List.of("attacker.start_s=10", "duration_s=15"),
            List.of(),
            seeds);
    var plan = new Comparison.Plan(sweep.cases(), List.of(EVIDENCE), MethodSettings.DEFAULT, true);
    return Comparison.run(plan, new Workers(2, Progress.NONE), checkpoints);
  }
}
