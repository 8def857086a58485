package io.hopwarden.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.hopwarden.classifier.Likelihood.Separation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class RegressionTest {
  /** Rows by x, which is 3 or 5, and class. The second column only repeats the first. */
  private static Regression of(int lowNormal, int lowAttack, int highNormal, int highAttack)
      throws IOException {
    var rows = new ArrayList<List<Object>>();
    rows.addAll(Collections.nCopies(lowNormal, List.of(3, 6, "normal")));
    rows.addAll(Collections.nCopies(lowAttack, List.of(3, 6, "attack")));
    rows.addAll(Collections.nCopies(highNormal, List.of(5, 10, "normal")));
    rows.addAll(Collections.nCopies(highAttack, List.of(5, 10, "attack")));
    Dataset data = Tables.data(List.of("x", "twice", "label"), rows);
    return Regression.of(data, data.features()).orElseThrow();
  }

  /** For a two-by-two table, the log odds ratio and its error have a closed form. */
  @Test
  void agreesWithTheClosedForm() throws IOException {
    Regression regression = of(30, 10, 20, 40);

    assertThat(regression.terms())
        .extracting(Regression.Term::name)
        .containsExactly("(constant)", "x");
    Regression.Term x = regression.terms().get(1);
    assertThat(x.beta()).isCloseTo(Math.log(6) / 2, within(1e-6));
    assertThat(x.standardError())
        .isCloseTo(Math.sqrt(1 / 30.0 + 1 / 10.0 + 1 / 20.0 + 1 / 40.0) / 2, within(1e-5));
    assertThat(x.p()).isCloseTo(8.65e-5, within(1e-6));
    assertThat(regression.terms().get(0).beta())
        .isCloseTo(-Math.log(3) - 1.5 * Math.log(6), within(1e-6));
    assertThat(regression.nullDeviance()).isCloseTo(200 * Math.log(2), within(1e-9));
    assertThat(regression.deviance()).isCloseTo(121.3685, within(1e-3));
    assertThat(regression.coxSnell()).isCloseTo(0.1585, within(1e-4));
    assertThat(regression.separation()).isEqualTo(Separation.NONE);
  }

  @Test
  void findsSeparation() throws IOException {
    assertThat(of(50, 0, 0, 50).separation()).isEqualTo(Separation.COMPLETE);
    assertThat(of(30, 10, 0, 50).separation()).isEqualTo(Separation.QUASI_COMPLETE);
    assertThat(of(500, 1, 1, 500).separation()).isEqualTo(Separation.NONE);
  }
}
