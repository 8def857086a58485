package io.hopwarden.training;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.method.Learned;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RebuildTest {
  @Test
  void theSameRunsGiveTheSameModel() throws IOException {
    assertThat(model()).isEqualTo(model());
  }

  private static byte[] model() throws IOException {
    var rows = Rebuild.gather(5, 4, (method, run) -> run.examples(method));
    return Rebuild.train(Learned.MLP, rows.get(Learned.MLP)).bytes();
  }

  @Test
  void theRuleIsChosenToPassOverAnHonestBurst() {
    var nodes = List.of(node(null, 0, 5, 5, 0, 0), node("greyhole", 0, 2, 2, 2, 0));

    assertThat(Exam.best(nodes, List.of(1f, 3f))).isEqualTo(new Exam.Result(1, 3, 1, 1, 0, 1));
  }

  @Test
  void accusingNobodyIsNotChosenEvenWithFewerErrors() {
    var nodes = List.of(node(null, 0, 5), node(null, 0, 5), node("greyhole", 0, 2));

    assertThat(Exam.best(nodes, List.of(9f, 1f))).isEqualTo(new Exam.Result(1, 1, 1, 1, 2, 2));
  }

  @Test
  void anAlarmBeforeTheAttackIsFalse() {
    assertThat(Exam.sit(List.of(node("greyhole", 5, 5)), 1, 1))
        .isEqualTo(new Exam.Result(1, 1, 0, 1, 1, 0));
  }

  /** An attack starts after the first window. */
  private static Exam.Candidate node(String attack, float... scores) {
    return new Exam.Candidate(
        Truth.Node.of("10.0.0.1", "", attack, 6),
        attack != null,
        IntStream.range(0, scores.length)
            .mapToObj(i -> new Exam.Mark(5 * i + 5, scores[i]))
            .toList());
  }
}
