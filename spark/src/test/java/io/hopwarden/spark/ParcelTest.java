package io.hopwarden.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParcelTest {
  private record Box(Object content, double number) {}

  @Test
  void recordsArriveEqualWhateverTheyHold() throws IOException {
    var box =
        new Box(
            List.of(
                Optional.of(new Box(null, Double.NaN)),
                Optional.empty(),
                OptionalInt.of(9),
                OptionalLong.empty(),
                OptionalLong.of(Long.MAX_VALUE),
                ByteOrder.LITTLE_ENDIAN,
                ByteBuffer.wrap(new byte[] {1, 2, 3, 4}, 1, 2),
                List.of(1, 2, 3).subList(1, 3)),
            Double.POSITIVE_INFINITY);
    assertThat(Parcel.of(box).open()).isEqualTo(box);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pom.xml", "./pom.xml", ".", "../spark", "/absent/./a.pcap"})
  void aPathLeavesAbsoluteAndItsNameComesBackAsTyped(String typed) throws IOException {
    Path there = Parcel.of(Path.of(typed)).open();
    assertThat(there.normalize()).isEqualTo(Path.of(typed).toAbsolutePath().normalize());
    assertThat(Parcel.of(new InputException(there + ": bad")).openResult())
        .hasMessage(typed + ": bad");
  }

  @Test
  void aFileThatOnlyTheSenderSeesIsBlamedOnTheFileSystem(@TempDir Path folder) throws IOException {
    Path file = Files.createFile(folder.resolve("a.pcap"));
    Parcel<Path> parcel = Parcel.of(file);
    Files.delete(file);
    assertThatThrownBy(parcel::open).hasMessageContainingAll(file.toString(), "shared file system");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-", "/dev/stdin", "/dev/fd/63", "/dev/null"})
  void aStreamIsRefused(String typed) {
    assertThatThrownBy(() -> Parcel.of(Path.of(typed)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("save it to a file");
  }
}
