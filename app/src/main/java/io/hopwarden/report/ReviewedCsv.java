package io.hopwarden.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.hopwarden.features.View;
import io.hopwarden.training.Reviewed;
import io.hopwarden.training.Reviewed.Basis;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** A store's windows as a table. {@code train} knows by their names to use only the features. */
public final class ReviewedCsv {
  private static final List<String> FIRST = List.of("session_id", "node", "window", "time");

  private final Reviewed.Source windows;
  private final boolean onlyDecided;
  private final Map<Basis, Long> labelled = new EnumMap<>(Basis.class);
  private long unlabelled;

  public ReviewedCsv(Reviewed.Source windows, boolean onlyDecided) {
    this.windows = windows;
    this.onlyDecided = onlyDecided;
  }

  /** Whether a file is empty or such a table. */
  public static boolean replaceable(Path file) throws IOException {
    return FeaturesCsv.isEmptyOrBegins(file, String.join(",", FIRST));
  }

  /** Closes the writer. */
  public void write(Writer out) throws IOException {
    var header = new ArrayList<>(FIRST);
    header.addAll(View.WINDOWS.headings());
    header.addAll(List.of("decision", "label"));
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
      csv.writeRecord(header);
      windows.forEach(
          window -> {
            Basis basis = window.basis();
            if (!onlyDecided || basis == Basis.CONFIRMED || basis == Basis.DISMISSED) {
              csv.writeRecord(cells(window));
            }
          });
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  private List<String> cells(Reviewed window) {
    var cells = new ArrayList<String>();
    cells.add(Long.toString(window.session()));
    cells.add(CsvReport.literal(window.node()));
    cells.add(Long.toString(window.period().index()));
    cells.add(Text.seconds(window.period().endNanos()));
    for (double value : window.values()) {
      cells.add(FeaturesCsv.number(value));
    }
    String label = window.label();
    cells.add(Text.word(window.basis()));
    cells.add(CsvReport.literal(label));
    if (label.isEmpty()) {
      unlabelled++;
    } else {
      labelled.merge(window.basis(), 1L, Long::sum);
    }
    return cells;
  }

  /** What the labels that were written rest on. */
  public String tally() {
    return String.format(
        Locale.ROOT,
        "windows: %,d confirmed as attacks, %,d dismissed as normal, %,d assumed normal because"
            + " no alert stands against their nodes, %,d without a label",
        labelled.getOrDefault(Basis.CONFIRMED, 0L),
        labelled.getOrDefault(Basis.DISMISSED, 0L),
        labelled.getOrDefault(Basis.ASSUMED, 0L),
        unlabelled);
  }
}
