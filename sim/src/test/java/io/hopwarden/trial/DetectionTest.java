package io.hopwarden.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** A small part of what {@code bench/accuracy} runs. */
class DetectionTest {
  @Test
  void attackersAreFoundAndNamedAndNobodyElseIsAccused() {
    List<Trial> trials = Campaign.run(13, 11);
    List<Trial> attackers = trials.stream().filter(Trial::scored).toList();

    assertThat(trials).noneMatch(Trial::falselyAccused);
    assertThat(attackers).hasSizeGreaterThan(8);
    assertThat(attackers).filteredOn(trial -> !trial.found()).hasSizeLessThan(3);
    assertThat(attackers).filteredOn(trial -> !trial.named()).hasSizeLessThan(4);
  }
}
