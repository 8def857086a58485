package io.hopwarden.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.Programs;
import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Estimate;
import io.hopwarden.chart.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentTest {
  private static final Table TABLE =
      new Table(
          "Main results",
          "What was found.",
          List.of("Method", "Found", "Found (%)"),
          List.of(
              List.of(Cell.of("=a"), Cell.outOf(1, 3), Cell.of(new Estimate(33.25, 5, 80), 0)),
              List.of(Cell.of("<b>\033"), Cell.outOf(0, 0), Cell.of(Estimate.UNKNOWN, 0))));
  private static final Document DOCUMENT =
      new Document("Title", List.of(new Block.Prose("Some prose."), TABLE));

  @Test
  void peopleSeeFiguresRounded() {
    assertThat(DocumentText.format(DOCUMENT))
        .isEqualTo(
            """
            Title
            =====

            Some prose.

            What was found.

              Method     Found   Found (%)
              =a           1/3  33 [5, 80]
              <b>\\u001b    0/0           –
            """);
  }

  @Test
  void programsGetEachFigureWholeInAFieldOfItsOwn() throws IOException {
    assertThat(DocumentCsv.format(TABLE))
        .isEqualTo(
            """
            method,found,found_of,found_percent,found_percent_low,found_percent_high
            '=a,1,3,33.25,5,80
            <b>\\u001b,0,0,,,
            """);
    assertThat(DocumentCsv.format(DOCUMENT)).contains("main-results,1,found_percent_low,5\n");
    assertThat(DocumentJson.format(DOCUMENT))
        .contains("\"main_results\":[{\"method\":\"=a\",\"found\":1,\"found_of\":3,")
        .contains("\"found_percent\":null");
  }

  @Test
  void textStaysTextOnThePage() {
    assertThat(DocumentHtml.format(DOCUMENT)).contains("&lt;b&gt;").doesNotContain("<b>");
  }

  @Test
  void latexCompilesWhateverTheText(@TempDir Path folder) throws Exception {
    Programs.assume("pdflatex", "pdflatex", "-version");
    List<String> letters = IntStream.range(0, 0x2300).mapToObj(Character::toString).toList();
    String all = letters.stream().collect(joining(" ")) + "节点 😀";
    var rows = letters.stream().limit(128).map(c -> List.of(Cell.of(c + "\\input{x}"))).toList();
    var table = new Table("a_b", "50% of #1 & $2", List.of("[x]"), rows);
    var document = new Document("\\bye}", List.of(new Block.Prose(all), table, TABLE));
    Files.writeString(folder.resolve("a.tex"), DocumentLatex.format(document));

    Process latex =
        new ProcessBuilder("pdflatex", "-draftmode", "-halt-on-error", "a.tex")
            .directory(folder.toFile())
            .start();
    latex.getOutputStream().close();
    String log = new String(latex.getInputStream().readAllBytes(), ISO_8859_1);
    assertThat(latex.waitFor()).as(log).isZero();
  }
}
