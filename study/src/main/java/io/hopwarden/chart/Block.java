package io.hopwarden.chart;

/** A part of a document. Its text is plain: no writer takes any of it for markup. */
public sealed interface Block permits Block.Heading, Block.Prose, Block.Data, Table, Chart {
  /** Opens a section. */
  record Heading(String text) implements Block {}

  /** One paragraph. */
  record Prose(String text) implements Block {}

  /** A table for programs alone: it is in the JSON and has a CSV file, but is on no page. */
  record Data(Table table) implements Block {}
}
