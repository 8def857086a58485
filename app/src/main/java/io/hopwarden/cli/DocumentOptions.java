package io.hopwarden.cli;

import io.hopwarden.chart.Chart;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Table;
import io.hopwarden.report.DocumentCsv;
import io.hopwarden.report.DocumentHtml;
import io.hopwarden.report.DocumentJson;
import io.hopwarden.report.DocumentLatex;
import io.hopwarden.report.DocumentText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where and how a command's document is written. */
final class DocumentOptions {
  enum Format {
    TABLE,
    JSON,
    CSV,
    LATEX,
    HTML
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (the default), json, csv, latex or html.")
  Format format = Format.TABLE;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description =
          "Also write index.html, each chart as SVG, and each table as CSV and LaTeX, to this folder.")
  @Nullable Path output;

  /** Refuses a bad folder before any work is done. */
  void check() throws IOException {
    if (output != null) {
      ReportFolder.of(output);
    }
  }

  void write(Document document, Terminal terminal) throws IOException {
    write(document, null, terminal);
  }

  /** With the one table that {@code --format csv} prints, in place of all of them. */
  void write(Document document, @Nullable Table tidy, Terminal terminal) throws IOException {
    terminal.print(
        switch (format) {
          case TABLE -> DocumentText.format(document);
          case JSON -> DocumentJson.format(document);
          case CSV -> tidy == null ? DocumentCsv.format(document) : DocumentCsv.format(tidy);
          case LATEX -> DocumentLatex.format(document);
          case HTML -> DocumentHtml.format(document);
        });
    if (output != null) {
      ReportFolder.of(output).write(files(document));
      terminal.note("wrote " + output.resolve("index.html") + ", with its charts and tables");
    }
  }

  private static Map<String, String> files(Document document) throws IOException {
    var files = new TreeMap<String, String>();
    for (Table table : document.data()) {
      files.put(table.name() + ".csv", DocumentCsv.format(table));
    }
    for (Table table : document.all(Table.class)) {
      files.put(table.name() + ".tex", DocumentLatex.format(table));
    }
    for (Chart chart : document.all(Chart.class)) {
      files.put(chart.name() + ".svg", chart.svg());
    }
    files.put("index.html", DocumentHtml.format(document));
    files.put("index.json", DocumentJson.format(document));
    files.put("index.tex", DocumentLatex.format(document));
    return files;
  }
}
