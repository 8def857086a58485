package io.hopwarden.sim.event;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.protocol.Time;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class AgendaTest {
  private record Event(long due, int order) {}

  private final Agenda agenda = new Agenda();
  private final Dice dice = new Dice(1, Dice.Purpose.MAC, 0);
  private final List<Event> ran = new ArrayList<>();
  private int scheduled;

  @Test
  void eventsRunByTimeAndThenInTheOrderOfScheduling() {
    for (int chain = 0; chain < 300; chain++) {
      schedule();
    }
    agenda.runUntil(Time.SECOND);

    assertThat(ran)
        .hasSize(scheduled - 300)
        .hasSizeGreaterThan(5000)
        .isSortedAccordingTo(Comparator.comparingLong(Event::due).thenComparingInt(Event::order));
    assertThat(agenda.now()).isEqualTo(Time.SECOND);
  }

  private void schedule() {
    var event = new Event(agenda.now() + dice.below(50) * Time.MILLISECOND, scheduled++);
    agenda.at(
        event.due,
        () -> {
          assertThat(agenda.now()).isEqualTo(event.due);
          ran.add(event);
          schedule();
        });
  }
}
