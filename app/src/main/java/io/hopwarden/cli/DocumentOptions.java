package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Chart;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Table;
import io.hopwarden.report.DocumentCsv;
import io.hopwarden.report.DocumentHtml;
import io.hopwarden.report.DocumentJson;
import io.hopwarden.report.DocumentLatex;
import io.hopwarden.report.DocumentText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where and how a command's document is written. */
final class DocumentOptions {
  private static final String LIST = ".hopwarden-report";
  private static final List<String> INDEXES = List.of("index.html", "index.json", "index.tex");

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
      new OutputFolder(output, LIST, INDEXES).close();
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
      save(document, output, terminal);
    }
  }

  static void save(Document document, Path folder, Terminal terminal) throws IOException {
    Map<String, String> files = files(document);
    try (var report = new OutputFolder(folder, LIST, files.keySet())) {
      for (var file : files.entrySet()) {
        Files.write(report.draft().resolve(file.getKey()), file.getValue().getBytes(UTF_8));
      }
      report.commit();
    } catch (IOException e) {
      throw InputException.of(folder.toString(), e);
    }
    terminal.note("wrote " + folder.resolve("index.html") + ", with its charts and tables");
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
