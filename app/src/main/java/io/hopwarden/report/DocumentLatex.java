package io.hopwarden.report;

import static java.util.stream.Collectors.joining;

import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Table;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A document for LaTeX, without its charts. It needs the packages booktabs and graphicx. */
public final class DocumentLatex {
  /** A float cannot break across pages, so a longer table is continued in another. */
  private static final int ROWS_PER_PAGE = 40;

  private static final String SYMBOLS = "αβγδθλμσχΔ−≤≥≈∞→₀₁₂₃";
  private static final String[] MATHS =
      ("\\alpha \\beta \\gamma \\delta \\theta \\lambda \\mu \\sigma \\chi \\Delta - \\leq \\geq"
              + " \\approx \\infty \\rightarrow _0 _1 _2 _3")
          .split(" ", -1);

  /** Beyond ASCII, what pdflatex sets with T1 and no further package. */
  private static final String KNOWN = "–—‘’“”…±×·²³°µßĄąĆćČčĘęĚěĞğİıŁłŃńŐőŒœŘřŚśŞşŠšŰűŹźŻżŽž";

  private DocumentLatex() {}

  public static String format(Document document) {
    var text =
        new StringJoiner("\n")
            .add(
                """
                \\documentclass{article}
                \\usepackage[T1]{fontenc}
                \\usepackage[margin=25mm]{geometry}
                \\usepackage{booktabs,graphicx}
                \\extrafloats{200}
                \\begin{document}
                """)
            .add("\\section*{" + escape(document.title()) + "}\n");
    for (Block block : document.blocks()) {
      if (block instanceof Block.Heading heading) {
        text.add("\\subsection*{" + escape(heading.text()) + "}\n");
      } else if (block instanceof Block.Prose prose) {
        text.add(escape(prose.text()) + "\n");
      } else if (block instanceof Table table) {
        text.add(format(table));
      }
    }
    return text.add("\\end{document}\n").toString();
  }

  /** A float to {@code \input}. It shrinks if it is wider than the text. */
  public static String format(Table table) {
    String alignment = table.numeric().stream().map(right -> right ? "r" : "l").collect(joining());
    var floats = new StringBuilder();
    List<List<Cell>> rows = table.rows();
    for (int from = 0; from == 0 || from < rows.size(); from += ROWS_PER_PAGE) {
      floats.append(
          String.format(
              Locale.ROOT,
              """
              \\begin{table}[!htbp]
              \\centering
              \\caption{%s}%s
              \\smallskip
              \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%%
              \\begin{tabular}{%s}
              \\toprule
              %s\\midrule
              %s\\bottomrule
              \\end{tabular}}
              \\end{table}
              """,
              from == 0 ? escape(table.caption()) : "Continued.",
              from == 0 ? "\\label{tab:" + table.name() + "}" : "",
              alignment,
              row(table.columns().stream().map(DocumentLatex::escape)),
              rows.stream()
                  .skip(from)
                  .limit(ROWS_PER_PAGE)
                  .map(row -> row(row.stream().map(DocumentLatex::cell)))
                  .collect(joining())));
    }
    return floats.toString();
  }

  private static String row(Stream<String> cells) {
    // The line before would take a leading bracket or star for its own argument.
    return cells.collect(joining(" & ", "", " \\\\\n")).replaceFirst("^(?= *[\\[*])", "{}");
  }

  private static String cell(Cell cell) {
    return escape(cell instanceof Cell.Words ? cell.text() : cell.text().replace('-', '−'));
  }

  private static String escape(String text) {
    // Runs of these would be joined into dashes and quotation marks.
    return text.codePoints()
        .mapToObj(DocumentLatex::escape)
        .collect(joining())
        .replaceAll("([-,'])(?=\\1)", "$1{}");
  }

  private static String escape(int letter) {
    return switch (letter) {
      case '#', '$', '%', '&', '_', '{', '}' -> "\\" + (char) letter;
      case '\\' -> "\\textbackslash{}";
      case '~' -> "\\textasciitilde{}";
      case '^' -> "\\textasciicircum{}";
      case '`' -> "\\textasciigrave{}";
      case '<' -> "\\textless{}";
      case '>' -> "\\textgreater{}";
      case '|' -> "\\textbar{}";
      default -> {
        if (SYMBOLS.indexOf(letter) >= 0) {
          yield "$" + MATHS[SYMBOLS.indexOf(letter)] + "$";
        }
        boolean latin = (letter >= ' ' && letter <= '~') || (letter >= 'À' && letter <= 'ÿ');
        yield latin || KNOWN.indexOf(letter) >= 0
            ? Character.toString(letter)
            : String.format(Locale.ROOT, "(U+%04X)", letter);
      }
    };
  }
}
