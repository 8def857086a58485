package io.hopwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForgedHistoryTest {
  private static List<String> storedWindows(Path capture) throws IOException {
    Path store = Path.of(capture + ".db");
    Path table = Path.of(capture + ".csv");
    Outcome.of("watch", capture, "--store", store);
    Outcome.of("history", "export", store, "--output", table);
    return Files.readAllLines(table);
  }

  private static long withAddress(List<String> rows, String start) {
    return rows.stream().filter(row -> ("," + row).contains("," + start)).count();
  }

  @Test
  void forgedAddressesTakeLittleRoomAndCostRealNodesNoWindows(@TempDir Path folder)
      throws IOException {
    SimulatedCases.write(folder, "capture.positions=[[200, 200]]");
    Path real = folder.resolve("captures/sniffer-1.pcap");
    Path mixed = folder.resolve("mixed.pcap");
    try (var out = new BufferedOutputStream(Files.newOutputStream(mixed))) {
      Forgery.mix(real, 20_000, 2, out);
    }

    List<String> rows = storedWindows(mixed);

    assertThat(withAddress(rows, "06:00:")).isBetween(2000L, 2500L);
    assertThat(withAddress(rows, "00:00:"))
        .isPositive()
        .isCloseTo(withAddress(storedWindows(real), "00:00:"), withinPercentage(10));
  }
}
