package io.hopwarden.report;

import io.hopwarden.chart.Block;
import io.hopwarden.chart.Cell;
import io.hopwarden.chart.Chart;
import io.hopwarden.chart.Document;
import io.hopwarden.chart.Svg;
import io.hopwarden.chart.Table;
import java.util.List;

/** A document as one page that loads nothing and runs nothing. */
public final class DocumentHtml {
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <style>
      body { font: 16px/1.5 system-ui, sans-serif; color: #1a1a1a; background: white;
        max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
      h1, h2 { line-height: 1.2 }
      h2 { margin-top: 2.5rem }
      p, figcaption { max-width: 46rem }
      figure { margin: 1.8rem 0; overflow-x: auto; break-inside: avoid }
      figcaption { color: #444; font-size: .92rem; margin: .4rem 0 }
      svg { max-width: 100%; height: auto }
      table { border-collapse: collapse; border-block: 2px solid; font-size: .92rem;
        font-variant-numeric: tabular-nums }
      th { border-bottom: 1px solid; vertical-align: bottom }
      th, td { padding: .25rem .7rem; text-align: left }
      tbody tr:nth-child(even) { background: #f4f5f7 }
      .number { text-align: right }
      td.number { white-space: nowrap }
      </style>
      """;

  private final StringBuilder page = new StringBuilder(HEAD);

  private DocumentHtml() {}

  public static String format(Document document) {
    var html = new DocumentHtml();
    html.element("title", "", document.title());
    html.element("h1", "", document.title());
    document.blocks().forEach(html::block);
    return html.page + "</html>\n";
  }

  private void block(Block block) {
    if (block instanceof Block.Heading heading) {
      element("h2", "", heading.text());
    } else if (block instanceof Block.Prose prose) {
      element("p", "", prose.text());
    } else if (block instanceof Table table) {
      table(table);
    } else if (block instanceof Chart chart) {
      page.append("<figure id=\"").append(chart.name()).append("\">\n").append(chart.svg());
      element("figcaption", "", chart.caption());
      page.append("</figure>\n");
    }
  }

  private void table(Table table) {
    page.append("<figure id=\"").append(table.name()).append("\">\n");
    element("figcaption", "", table.caption());
    page.append("<table>\n<thead>");
    List<Boolean> numeric = table.numeric();
    row(numeric, "th", table.columns());
    page.append("</thead>\n<tbody>");
    table.rows().forEach(row -> row(numeric, "td", row.stream().map(Cell::text).toList()));
    page.append("</tbody>\n</table>\n</figure>\n");
  }

  private void row(List<Boolean> numeric, String tag, List<String> cells) {
    page.append("<tr>");
    for (int i = 0; i < cells.size(); i++) {
      element(tag, numeric.get(i) ? " class=\"number\"" : "", cells.get(i));
    }
    page.append("</tr>");
  }

  private void element(String tag, String attributes, String text) {
    page.append(
        "<" + tag + attributes + ">" + Svg.escape(Text.printable(text)) + "</" + tag + ">\n");
  }
}
