package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FuzzReplayTest {
  /** A seed that was refused would lead the fuzzer nowhere. */
  @ParameterizedTest
  @EnumSource
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void seedsAreUsedAndFindingsDoNoHarm(FuzzTarget target) throws IOException {
    for (Path seed : target.seeds()) {
      boolean finding = seed.getFileName().toString().startsWith("found-");
      assertThatCode(finding ? () -> target.check(seed) : () -> target.use(seed))
          .as(seed.toString())
          .doesNotThrowAnyException();
    }
  }
}
