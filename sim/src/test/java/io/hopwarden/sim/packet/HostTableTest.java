package io.hopwarden.sim.packet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HostTableTest {
  private static final class Note extends HostTable.Entry {
    Note(int host) {
      super(host);
    }
  }

  @Test
  void itBehavesAsAMapThroughGrowthReplacementAndRemoval() {
    var table = new HostTable<Note>();
    Map<Integer, Note> map = new HashMap<>();
    var random = new Random(1);
    for (int step = 1; step <= 5000; step++) {
      int host = random.nextInt(600) - 1;
      assertThat(table.get(host)).isSameAs(map.get(host));
      map.put(host, table.put(new Note(host)));
      if (step % 700 == 0) {
        table.removeIf(note -> note.host % 3 != 0);
        map.keySet().removeIf(key -> key % 3 != 0);
      }
      assertThat(table.size()).isEqualTo(map.size());
    }
    assertThat(table.matching(note -> true)).containsExactlyInAnyOrderElementsOf(map.values());
  }
}
