package io.hopwarden.reproduce;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Cell;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.util.List;

/** The coefficients of a model that the pder paper prints. */
record PderPrinted(String fit, double constant, double pder, double pmmr) {
  static final PderPrinted ENTERED = new PderPrinted("all variables", 2.982, -13.270, 31.253);
  static final PderPrinted STEPWISE = new PderPrinted("stepwise", -58.173, 0, 36.231);

  /** Puts on the page what both models make of a table's rows. */
  static void apply(Page page, String set, Table table) throws InputException {
    Column pder = Fit.column(table, "pder");
    Column pmmr = Fit.column(table, "pmmr");
    Column label = Fit.column(table, Fit.LABEL);
    Page.Rows rows =
        page.table(
            set + " printed models",
            set + ": the printed models, and the rows that they put above 0.5",
            List.of("Fit", "Constant", "PDER", "PMMR", "Malicious rows", "Authentic rows"));
    for (PderPrinted model : List.of(ENTERED, STEPWISE)) {
      long[] all = new long[2];
      long[] above = new long[2];
      for (int row = 0; row < table.rows(); row++) {
        int side = label.text(row).equals("normal") ? 0 : 1;
        double logOdds =
            model.constant + model.pder * pder.number(row) + model.pmmr * pmmr.number(row);
        all[side]++;
        above[side] += logOdds > 0 ? 1 : 0;
      }
      rows.add(
          model.fit,
          List.of(Cell.of(model.constant, 3), Cell.of(model.pder, 3), Cell.of(model.pmmr, 3)),
          Cell.outOf(above[1], all[1]),
          Cell.outOf(above[0], all[0]));
    }
  }
}
