package io.hopwarden.learn;

import io.hopwarden.capture.InputException;
import io.hopwarden.classifier.Likelihood;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/**
 * The statistics of a logistic regression of class 1 against class 0, without a penalty and in the
 * columns' own units, as statistics packages report it.
 *
 * @param deviance minus twice the log likelihood
 */
public record Regression(
    List<Term> terms,
    double deviance,
    double nullDeviance,
    double coxSnell,
    Likelihood.Separation separation) {
  /** A coefficient and its Wald test. */
  public record Term(String name, double beta, double standardError) {
    public double wald() {
      return (beta / standardError) * (beta / standardError);
    }

    public double p() {
      return significance(wald(), 1);
    }

    public double oddsRatio() {
      return Math.exp(beta);
    }
  }

  /** Empty unless there are two classes and few enough inputs. */
  public static Optional<Regression> of(Dataset data, List<String> columns) throws InputException {
    if (data.labelling.classes().size() != 2) {
      return Optional.empty();
    }
    var rows = new Distinct(data, data.rows);
    Encoder encoder = encoder(rows, columns);
    int inputs = encoder.inputs();
    if (inputs > Likelihood.MAX_INPUTS) {
      return Optional.empty();
    }
    var fit = new Likelihood(rows.encode(encoder));
    var terms = new ArrayList<Term>();
    double[] intercept = new double[inputs];
    intercept[0] = 1;
    int input = 1;
    for (Feature feature : encoder.features()) {
      for (int i = 0; i < feature.inputs(); i++, input++) {
        double[] factors = new double[inputs];
        boolean number = feature.numeric() && i == 0;
        factors[input] = number ? 1 / feature.unit() : 1;
        intercept[input] = number ? -feature.median() / feature.unit() : 0;
        String level =
            number ? "" : feature.numeric() ? " missing" : "=" + feature.categories().get(i);
        if (!fit.isAliased(input)) {
          terms.add(
              new Term(
                  feature.column() + level, fit.estimate(factors), fit.standardError(factors)));
        }
      }
    }
    terms.add(0, new Term("(constant)", fit.estimate(intercept), fit.standardError(intercept)));
    double coxSnell = 1 - Math.exp((fit.deviance() - fit.nullDeviance()) / data.rows.length);
    return Optional.of(
        new Regression(terms, fit.deviance(), fit.nullDeviance(), coxSnell, fit.separation()));
  }

  static Encoder encoder(Distinct rows, List<String> columns) throws InputException {
    List<Feature> all = Encoder.fit(rows, Scale.LINEAR, false).features();
    return new Encoder(
        Scale.LINEAR, all.stream().filter(f -> columns.contains(f.column())).toList());
  }

  static double significance(double chiSquare, int freedom) {
    return Double.isNaN(chiSquare)
        ? 1
        : ChiSquaredDistribution.of(freedom).survivalProbability(chiSquare);
  }
}
