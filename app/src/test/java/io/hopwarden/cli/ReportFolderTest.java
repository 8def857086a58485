package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFolderTest {
  @TempDir Path folder;

  @Test
  void aReportReplacesTheOneBeforeAndNothingElse() throws IOException {
    ReportFolder.of(folder).write(Map.of("a.csv", "1", "b.csv", "1"));
    Path mine = Files.writeString(folder.resolve("mine.csv"), "mine");
    ReportFolder.of(folder).write(Map.of("a.csv", "2"));

    assertThatThrownBy(() -> ReportFolder.of(folder).write(Map.of("a.csv", "3", "mine.csv", "3")))
        .hasMessageContaining("mine.csv: is in the way");
    assertThat(folder.resolve("a.csv")).hasContent("2");
    assertThat(folder.resolve("b.csv")).doesNotExist();
    assertThat(mine).hasContent("mine");
  }

  @Test
  void aTableThatTheUserHasEditedIsKept() throws IOException {
    ReportFolder.of(folder).write(Map.of("a.tex", "ours"));
    Path edited = Files.writeString(folder.resolve("a.tex"), "with my caption");

    assertThatThrownBy(() -> ReportFolder.of(folder)).hasMessageContaining("a.tex: has been edited");
    Files.move(edited, folder.resolve("mine.tex"));
    ReportFolder.of(folder).write(Map.of("a.tex", "new"));
    assertThat(edited).hasContent("new");
  }

  @Test
  void aFolderOfOtherFilesIsRefusedBeforeAnyWork() throws IOException {
    Files.writeString(folder.resolve("index.html"), "mine");
    assertThatThrownBy(() -> ReportFolder.of(folder)).hasMessageContaining("holds other files");
  }
}
