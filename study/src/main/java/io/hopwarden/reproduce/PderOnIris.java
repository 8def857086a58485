package io.hopwarden.reproduce;

import static io.hopwarden.reproduce.PderPrinted.ENTERED;
import static io.hopwarden.reproduce.PderPrinted.STEPWISE;
import static java.util.stream.Collectors.joining;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Cell;
import io.hopwarden.classifier.Likelihood;
import io.hopwarden.learn.Confusion;
import io.hopwarden.learn.Regression;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The pder paper's experiment as it was run: on flowers. */
final class PderOnIris {

  private static final List<List<Cell>> TABLE_3 =
      List.of(
          PderExperiment.digits(3.40, 5.10, 4.2825, 0.35974),
          PderExperiment.digits(0.60, 3.35, 1.8235, 1.00311));

  private PderOnIris() {}

  static void write(Page page, Path file, long seed) throws InputException {
    Table table = ratios(Table.read(file));
    page.heading("the paper's experiment, on Iris");
    page.say(
        "The paper uses no network data. Its authentic nodes are Iris setosa and its malicious"
            + " nodes Iris versicolor; PDER is the mean of the two sepal columns, and PMMR of the"
            + " two petal columns. It speaks of classifying packets, but both ratios describe a node.");
    var experiment =
        new PderExperiment(page, "Iris", Fit.using(table, PderExperiment.RATIOS, true), seed);
    table3(page, experiment);

    PderExperiment.Fits fits = experiment.regressions();
    page.claim(Claim.digits("Null -2 log likelihood", 138.629, fits.entered().nullDeviance(), 3));
    page.claim(Claim.digits("Cox-Snell R², all variables", 0.750, fits.entered().coxSnell(), 3));
    page.claim(Claim.digits("Cox-Snell R², stepwise", 0.750, fits.stepwise().coxSnell(), 3));
    page.claim(Claim.same("Stepwise selection", "PMMR", String.join(", ", fits.kept())));
    coefficient(page, ENTERED, fits.entered());
    coefficient(page, STEPWISE, fits.stepwise());
    printedModels(page, table);

    List<PderExperiment.Scores> scores = experiment.classify(PderExperiment.FOLDS);
    Confusion fitted = scores.get(0).fitted().metrics().confusion();
    page.claim(
        Claim.same(
            "Rows that the regression classifies right",
            "100 of 100",
            (fitted.count(0, 0) + fitted.count(1, 1)) + " of " + fitted.rows()));
    page.claim(
        Claim.same("Accuracy of the SVM", "92%", Page.share(scores.get(1).roundsAccuracy())));
  }

  /** The four measurements stand just before the species, whether or not an id comes first. */
  private static Table ratios(Table iris) throws InputException {
    List<Column> all = iris.columns();
    List<Column> columns = all.subList(Math.max(0, all.size() - 5), all.size());
    var rows = new ArrayList<List<Object>>();
    for (int row = 0; columns.size() == 5 && row < iris.rows(); row++) {
      String species = columns.get(4).text(row).toLowerCase(Locale.ROOT);
      double sepal = (columns.get(0).number(row) + (double) columns.get(1).number(row)) / 2;
      double petal = (columns.get(2).number(row) + (double) columns.get(3).number(row)) / 2;
      if (species.contains("setosa") || species.contains("versicolo")) {
        if (Double.isNaN(sepal + petal)) {
          throw iris.refuse("row " + (row + 1) + " lacks one of the four measurements");
        }
        rows.add(List.of(sepal, petal, species.contains("setosa") ? "normal" : "attack"));
      }
    }
    if (rows.isEmpty()) {
      throw iris.refuse("is not Iris, which has four measurements and then the species");
    }
    return Table.of(iris.name(), List.of("pder", "pmmr", Fit.LABEL), rows);
  }

  private static void table3(Page page, PderExperiment experiment) throws InputException {
    Page.Rows rows = experiment.statistics();
    boolean equal = true;
    for (int i = 0; i < TABLE_3.size(); i++) {
      String ratio = PderExperiment.RATIOS.get(i);
      String name = PderExperiment.term(ratio);
      rows.add(name, "paper, Table 3", 100, TABLE_3.get(i));
      var claim =
          Claim.same("Table 3, " + name, text(TABLE_3.get(i)), text(experiment.describe(ratio)));
      page.claim(claim);
      equal &= claim.result() == Claim.Result.YES;
    }
    if (!equal) {
      page.say(
          "This file differs from the paper's, UCI's iris.data. The copies in R and scikit-learn"
              + " correct two of its rows, which moves the last digits.");
    }
  }

  private static String text(List<Cell> cells) {
    return cells.stream().map(Cell::text).collect(joining(" "));
  }

  private static void coefficient(Page page, PderPrinted printed, Regression ours) {
    double beta =
        ours.terms().stream()
            .filter(term -> term.name().equals("pmmr"))
            .mapToDouble(Regression.Term::beta)
            .findFirst()
            .orElse(Double.NaN);
    String what = "β of PMMR, " + printed.fit();
    boolean parted = ours.separation() != Likelihood.Separation.NONE;
    page.claim(
        Claim.digits(
            what + (parted ? " (arbitrary, by separation)" : ""), printed.pmmr(), beta, 3));
  }

  private static void printedModels(Page page, Table table) throws InputException {
    PderPrinted.apply(page, "Iris", table);
    page.say(
        "The paper's decision rule calls a node authentic above 0.5, the reverse of its"
            + " coefficients. Its stepwise model fires above a PMMR of %.3f, and a real PMMR is at"
            + " most 1.",
        -STEPWISE.constant() / STEPWISE.pmmr());
  }
}
