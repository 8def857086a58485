package io.hopwarden.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.hopwarden.features.Extraction;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Objects;

/** The table that {@code features} writes. */
public final class FeaturesCsv {
  private static final String START = "run,node,ip,";
  private static final int DECIMALS = 6;
  private static final double MILLION = 1e6;

  /** Outside these, six decimals would be too few digits, or overflow. */
  private static final double SMALL = 1e-3;

  private static final double LARGE = 1e12;

  private FeaturesCsv() {}

  /** Whether a file is empty or such a table, so that replacing it loses nobody's work. */
  public static boolean replaceable(Path file) throws IOException {
    return isEmptyOrBegins(file, START);
  }

  static boolean isEmptyOrBegins(Path file, String start) throws IOException {
    try (var in = Files.newInputStream(file)) {
      String head = new String(in.readNBytes(start.length()), UTF_8);
      return head.isEmpty() || head.equals(start);
    }
  }

  /** Closes the writer. */
  public static void write(Extraction rows, Writer out) throws IOException {
    boolean labelled = rows.labelled();
    boolean perMessage = rows.view().perMessage();
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
      csv.writeRecord(rows.view().header(labelled));
      rows.replay(
          line -> {
            var cells = new ArrayList<String>();
            cells.add(CsvReport.literal(line.run()));
            cells.add(line.node());
            cells.add(line.ip());
            if (perMessage) {
              cells.add(line.receiver());
            }
            cells.add(Long.toString(line.window()));
            cells.add(Text.seconds(line.timeNanos()));
            for (double value : line.values()) {
              cells.add(number(value));
            }
            if (labelled) {
              cells.add(CsvReport.literal(line.label()));
            }
            csv.writeRecord(cells);
          });
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  static String number(double value) {
    double size = Math.abs(value);
    if (!Double.isFinite(value)) {
      return "";
    } else if (value == (int) value) {
      return Integer.toString((int) value);
    }
    BigDecimal rounded =
        size >= SMALL && size < LARGE
            ? BigDecimal.valueOf(Math.round(value * MILLION), DECIMALS)
            : new BigDecimal(value, MathContext.DECIMAL32);
    return rounded.stripTrailingZeros().toPlainString();
  }
}
