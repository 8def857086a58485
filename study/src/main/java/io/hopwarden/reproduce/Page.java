package io.hopwarden.reproduce;

import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One study's part of a document, as it is written. The claims come last, as its conclusion. */
final class Page {
  private final String study;
  private final List<Supplier<Block>> blocks = new ArrayList<>();
  private final List<Claim> claims = new ArrayList<>();
  private final List<String> omissions = new ArrayList<>();

  Page(String study) {
    this.study = study;
  }

  /** The rows of a table that has its place on the page. */
  static final class Rows {
    private final List<List<Cell>> cells = new ArrayList<>();

    /** Takes cells, counts, and anything else as text. */
    void add(Object... values) {
      cells.add(Stream.of(values).flatMap(Rows::cells).toList());
    }

    private static Stream<Cell> cells(Object value) {
      if (value instanceof List<?> several) {
        return several.stream().flatMap(Rows::cells);
      }
      if (value instanceof Integer || value instanceof Long) {
        return Stream.of(Cell.of(((Number) value).longValue()));
      }
      return Stream.of(value instanceof Cell cell ? cell : Cell.of(value.toString()));
    }
  }

  static Cell percent(double share) {
    return Cell.of(100 * share, 2);
  }

  static String share(double share) {
    return percent(share).text().replaceFirst("\\.?0+$", "") + "%";
  }

  /** A name for a table or chart that no other study has. */
  String name(String name) {
    return study + " " + name;
  }

  void add(Block block) {
    blocks.add(() -> block);
  }

  void heading(String text) {
    add(new Block.Heading(study + ": " + text));
  }

  @SuppressWarnings("AnnotateFormatMethod") // the annotation is no dependency of ours
  void say(String format, Object... values) {
    add(new Block.Prose(String.format(Locale.ROOT, format, values)));
  }

  Rows table(String name, String caption, String... columns) {
    return table(name, caption, List.of(columns));
  }

  Rows table(String name, String caption, List<String> columns) {
    var rows = new Rows();
    blocks.add(() -> new Table(name(name), caption, columns, rows.cells));
    return rows;
  }

  /** A table that is in the JSON and a CSV file, but too long or wide for a page. */
  Rows data(String name, String caption, List<String> columns) {
    var rows = new Rows();
    blocks.add(() -> new Block.Data(new Table(name(name), caption, columns, rows.cells)));
    return rows;
  }

  void claim(Claim claim) {
    claims.add(claim);
  }

  /** Records a part that could not run, and how to make it. */
  void omit(String part, String remedy) {
    omissions.add("Not run: " + part + ". " + remedy);
  }

  private List<String> with(Claim.Result result) {
    return claims.stream().filter(claim -> claim.result() == result).map(Claim::what).toList();
  }

  List<Block> finish() {
    heading("what reproduces");
    if (!claims.isEmpty()) {
      Rows rows =
          table("claims", "The paper against this run", "Claim", "Paper", "Ours", "Reproduces");
      for (Claim claim : claims) {
        rows.add(
            claim.what(),
            claim.printed(),
            claim.ours(),
            claim.result().name().toLowerCase(Locale.ROOT));
      }
      List<String> failed = with(Claim.Result.NO);
      say(
          "Reproduced: %d. Exceeded: %d. Not reproduced: %d%s.",
          with(Claim.Result.YES).size(),
          with(Claim.Result.EXCEEDED).size(),
          failed.size(),
          failed.isEmpty() ? "" : ", namely " + String.join("; ", failed));
    }
    omissions.forEach(omission -> say("%s", omission));
    return blocks.stream().map(Supplier::get).toList();
  }
}
