package io.hopwarden.reproduce;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Axis;
import io.hopwarden.chart.Plot;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.Predictions;
import io.hopwarden.table.Column;
import io.hopwarden.table.Table;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The pder paper's two pictures: the nodes with the decision boundaries, and the sigmoid. */
final class PderPlots {
  private static final List<String> CLASSES = List.of("authentic", "malicious");
  private static final int CURVE_STEPS = 100;

  /** Past the range of either ratio, in Iris too. */
  private static final double FAR = 10;

  private PderPlots() {}

  static void draw(
      Page page, String set, Table table, PderExperiment.Scores logistic, PderExperiment.Scores svm)
      throws InputException {
    Column pder = Fit.column(table, "pder");
    Column pmmr = Fit.column(table, "pmmr");
    Evaluation fitted = logistic.fitted();
    var plane = nodes(fitted, row -> new Plot.Point(pder.number(row), pmmr.number(row)));
    plane.add(boundary("logistic, at 0.5", logistic.model()));
    page.add(plane(page, set, "logistic", "the regression's", plane));
    plane.set(plane.size() - 1, boundary("linear SVM", svm.model()));
    page.add(plane(page, set, "svm", "the SVM's", plane));

    Predictions odds = fitted.predictions();
    var sigmoid = nodes(fitted, row -> onSigmoid(odds.score(row)));
    DoubleSummaryStatistics range =
        IntStream.range(0, table.rows()).mapToDouble(odds::score).summaryStatistics();
    double step = (range.getMax() - range.getMin()) / CURVE_STEPS;
    sigmoid.add(
        new Plot.Series(
            "sigmoid",
            Plot.Style.CURVE,
            IntStream.rangeClosed(0, CURVE_STEPS)
                .mapToObj(i -> onSigmoid(range.getMin() + i * step))
                .toList()));
    page.add(
        new Plot(
            page.name(set + " sigmoid"),
            set + ": each node on the regression's sigmoid",
            Axis.of("Log odds"),
            Axis.between("Chance of being malicious", 0, 1),
            sigmoid));
  }

  private static Plot plane(
      Page page, String set, String model, String whose, List<Plot.Series> series) {
    return new Plot(
        page.name(set + " " + model + " boundary"),
        set + ": the nodes and " + whose + " decision boundary",
        Axis.of("PDER"),
        Axis.of("PMMR"),
        series);
  }

  private static Plot.Point onSigmoid(double logOdds) {
    return new Plot.Point(logOdds, Fit.sigmoid(logOdds));
  }

  private static List<Plot.Series> nodes(Evaluation fitted, IntFunction<Plot.Point> place) {
    int[] truth = fitted.truth().ofRow();
    var series = new ArrayList<Plot.Series>();
    for (String name : CLASSES) {
      IntStream rows =
          IntStream.range(0, truth.length).filter(row -> truth[row] == CLASSES.indexOf(name));
      series.add(new Plot.Series(name, Plot.Style.SCATTER, rows.mapToObj(place).toList()));
    }
    return series;
  }

  /** Both models are linear in the ratios, so three scores give the line on which it is zero. */
  private static Plot.Series boundary(String name, Model model) throws InputException {
    List<List<Integer>> corners = List.of(List.of(0, 0), List.of(1, 0), List.of(0, 1));
    Predictions at = model.predict(Table.of("corners", PderExperiment.RATIOS, corners));
    double constant = at.score(0);
    double pder = at.score(1) - constant;
    double pmmr = at.score(2) - constant;
    List<Plot.Point> ends =
        DoubleStream.of(-FAR, FAR)
            .mapToObj(
                far ->
                    Math.abs(pmmr) > Math.abs(pder)
                        ? new Plot.Point(far, -(constant + pder * far) / pmmr)
                        : new Plot.Point(-(constant + pmmr * far) / pder, far))
            .toList();
    return new Plot.Series(name, Plot.Style.BOUNDARY, ends);
  }
}
