package io.hopwarden.reproduce;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Chart;
import io.hopwarden.chart.Document;
import io.hopwarden.classifier.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyTest {
  @TempDir static Path data = Path.of("");

  @BeforeAll
  static void download() throws IOException {
    MadeUpData.writeAll(data);
  }

  private static Document run(Study study, Path folder) throws IOException {
    try (Downloads downloads = Downloads.in(folder)) {
      return Study.run(List.of(study), new Conditions(downloads, 1, true, Progress.NONE));
    }
  }

  /** Each row as its cells' text, joined by bars. */
  private static List<String> rows(Document document, String table) {
    return document.data().stream()
        .filter(candidate -> candidate.name().equals(table))
        .flatMap(found -> found.rows().stream())
        .map(row -> row.stream().map(Cell::text).collect(joining("|")))
        .toList();
  }

  private static String prose(Document document) {
    return document.all(Block.Prose.class).stream().map(Block.Prose::text).collect(joining("\n"));
  }

  @Test
  void pderJudgesTheFileThatItIsGiven() throws IOException {
    Document pder = run(Study.PDER, data);

    assertThat(rows(pder, "pder-iris-statistics"))
        .contains("PDER|ours|100|4.00|5.00|4.5000|0.50252");
    assertThat(rows(pder, "pder-claims"))
        .contains(
            "Table 3, PDER|3.40 5.10 4.2825 0.35974|4.00 5.00 4.5000 0.50252|no",
            "Null -2 log likelihood|138.629|138.629|yes",
            "Cox-Snell R², stepwise|0.750|0.750|yes",
            "Stepwise selection|PMMR|PMMR|yes",
            "Accuracy of the SVM|92%|100%|no");
    assertThat(prose(pder)).contains("differs from the paper's", "no best fit exists");
    assertThat(rows(pder, "pder-simulated-printed-models").get(1))
        .matches("stepwise.*\\|0/\\d+\\|0/\\d+");
    assertThat(pder.all(Chart.class)).hasSize(6);
    assertThat(run(Study.PDER, data)).isEqualTo(pder);
  }

  @Test
  void withoutItsFileAStudySaysWhereToGetItAndRunsTheRest(@TempDir Path empty) throws IOException {
    Document pder = run(Study.PDER, empty);

    assertThat(prose(pder)).contains("Not run", "iris.data from https://");
    assertThat(rows(pder, "pder-iris-statistics")).isEmpty();
    assertThat(rows(pder, "pder-simulated-statistics")).hasSize(2);
  }

  @Test
  void anotherTableUnderAKnownNameIsRefused(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("iris.csv"), "a,b\n1,x\n2,y\n");
    Files.writeString(folder.resolve("kddcup.data_10_percent"), "a,b\n1,x\n2,y\n");

    assertThatThrownBy(() -> run(Study.PDER, folder))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("iris.csv: is not Iris");
    assertThatThrownBy(() -> run(Study.MLP, folder)).hasMessageContaining("is not KDD Cup 1999");
  }

  @Test
  void mlpMissesTheAttackThatLooksNormal() throws IOException {
    Document mlp = run(Study.MLP, data);

    assertThat(rows(mlp, "mlp-confusion")).contains("ours, official test|200|0|200|200");
    assertThat(prose(mlp))
        .contains("38 numeric features", "100% of the 200", "0% of the 200", "--with neural");
    assertThat(rows(mlp, "mlp-five-classes-random-test")).hasSize(5);
    assertThat(rows(mlp, "mlp-variants")).hasSize(12);
    assertThat(rows(mlp, "mlp-nodes")).singleElement().asString().matches(".*\\|[23]/3\\|0/33");
  }

  @Test
  void gaSvmComparesFourSelectionsOnEachSet() throws IOException {
    Document gaSvm = run(Study.GA_SVM, data);

    assertThat(rows(gaSvm, "ga-svm-mesh-classes")).hasSize(3 * 4);
    assertThat(rows(gaSvm, "ga-svm-cicids2017-classes")).hasSize(2 * 4);
    assertThat(rows(gaSvm, "ga-svm-cicids2017-subsets"))
        .satisfiesExactly(
            ddos -> assertThat(ddos).startsWith("DDoS").contains("Flow IAT Mean"),
            ftp -> assertThat(ftp).startsWith("FTP-Patator").contains("Flow Duration"));
    assertThat(rows(gaSvm, "ga-svm-adfa-ld")).hasSize(4).allMatch(row -> row.contains("|100.00|"));
    assertThat(rows(gaSvm, "ga-svm-claims"))
        .contains(
            "ADFA-LD: selection per class beats one common subset|its premise"
                + "|100% against 100%, within chance|no");
  }

  @Test
  void ladsFindsTheLoudBlackholeAndNotTheQuietOne() throws IOException {
    Document lads = run(Study.LADS, data);

    assertThat(rows(lads, "lads-weak-cases"))
        .anyMatch(row -> row.matches("the paper's\\|without names.*\\|100.00\\|0.00\\|1/1\\|0/6"))
        .anyMatch(
            row ->
                row.matches(
                    "attacker at normal power\\|without names.*\\|0.00\\|0.00\\|0/1\\|0/6"));
    assertThat(prose(lads)).contains("where it would score 77.85%");
    assertThat(rows(lads, "lads-data-set-attacked")).anyMatch(row -> row.endsWith("|blackhole"));
    assertThat(rows(lads, "lads-data-set-clean"))
        .isNotEmpty()
        .allMatch(row -> row.endsWith("|normal"));
  }

  @Test
  void multilevelCoversEachAttackAndStage() throws IOException {
    Document multilevel = run(Study.MULTILEVEL, data);

    assertThat(rows(multilevel, "multilevel-attacks"))
        .hasSize(4)
        .noneMatch(row -> row.contains("|0/"));
    assertThat(rows(multilevel, "multilevel-stages"))
        .anyMatch(row -> row.startsWith("without filter"));
    assertThat(rows(multilevel, "multilevel-crowded-found").get(1)).startsWith("30|0/10|");
    assertThat(prose(multilevel)).contains("let in 0 of the 5 attackers");
  }

  @Test
  void aClaimIsJudgedByItsErrors() {
    assertThat(Claim.success("", 0.99, 0.989).result()).isEqualTo(Claim.Result.YES);
    assertThat(Claim.success("", 0.99, 0.98).result()).isEqualTo(Claim.Result.NO);
    assertThat(Claim.error("", 0.011, 0.002).result()).isEqualTo(Claim.Result.EXCEEDED);
    assertThat(Claim.error("", 0.011, Double.NaN).result()).isEqualTo(Claim.Result.NO);
  }
}
