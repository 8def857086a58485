package io.hopwarden.defence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class VerifierTest {
  private final Random random = new Random(1);
  private final Verifier gate = new Verifier(0, new byte[] {1}, random);
  private final Verifier member = new Verifier(1, new byte[] {1}, random);

  @Test
  void aProofServesOnce() {
    byte[] proof = member.respond(0, gate.challenge(1));

    assertThat(gate.accepts(1, proof)).isTrue();
    assertThat(gate.accepts(1, proof)).isFalse();
    gate.challenge(1);
    assertThat(gate.accepts(1, proof)).isFalse();
  }

  @Test
  void anotherKeyIsRefused() {
    var intruder = new Verifier(2, new byte[] {2}, random);

    assertThat(gate.accepts(2, intruder.respond(0, gate.challenge(2)))).isFalse();
  }

  @Test
  void aChallengeCannotBeReflectedOrPassedToAMember() {
    assertThat(gate.accepts(2, gate.respond(2, gate.challenge(2)))).isFalse();
    assertThat(gate.accepts(2, member.respond(0, gate.challenge(2)))).isFalse();
  }
}
