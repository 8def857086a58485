package io.hopwarden.monitor.dashboard;

import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.Decision;
import io.hopwarden.monitor.Past;
import io.hopwarden.monitor.isolate.Block;
import io.hopwarden.observe.Capped;
import io.hopwarden.report.Text;
import io.hopwarden.view.Event;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The latest alerts, decisions and blocks, as events. Any thread may use it. */
final class Journal {
  private static final int MOST = 2000;

  /** By the id of the alert, or the node and start of the block. */
  private final Map<String, Event> events = new Capped<>(MOST);

  private Set<String> blocks = Set.of();

  synchronized void restore(Past past) {
    past.alerts().forEach(this::alerted);
    past.decisions().forEach((id, ruling) -> decided(id, ruling.kind(), ruling.untilNanos()));
  }

  synchronized void alerted(Alert alert) {
    events.putIfAbsent(alert.id(), event(alert));
  }

  private static Event event(Alert alert) {
    Event event = Event.verdict(alert.timeNanos(), alert.node());
    return alert.recovery() ? event : event.asAlert(alert.id(), "");
  }

  /** A dismissal ends the verdict, and is final. */
  synchronized void decided(String id, Decision.Kind kind, long nowNanos) {
    events.computeIfPresent(
        id,
        (unused, event) ->
            event.alert().isEmpty()
                ? event
                : switch (kind) {
                  case CONFIRMED -> event.asAlert(id, Text.word(kind));
                  case DISMISSED -> event.asAlert("", Text.word(kind)).until(nowNanos);
                });
  }

  synchronized boolean awaitsDecision(String id) {
    Event event = events.get(id);
    return event != null && !event.alert().isEmpty();
  }

  /** Blocks go by this machine's clock, and are put on the capture's. One that is gone ends now. */
  synchronized void blocked(List<Block> present, long nowNanos) {
    Set<String> keys = new HashSet<>();
    for (Block block : present) {
      String key = block.node().id() + " " + block.since();
      Event known = events.get(key);
      long sinceNanos = known == null ? nowNanos : known.timeNanos();
      long untilNanos = nowNanos + Duration.between(Instant.now(), block.until()).toNanos();
      // While a source is quiet its clock stands still, and the end must not creep back towards it.
      if (known != null) {
        untilNanos = Math.max(untilNanos, known.untilNanos().orElse(untilNanos));
      }
      events.put(key, event(block, sinceNanos, untilNanos));
      keys.add(key);
    }
    blocks.stream()
        .filter(key -> !keys.contains(key))
        .forEach(key -> events.computeIfPresent(key, (unused, event) -> event.until(nowNanos)));
    blocks = keys;
  }

  private static Event event(Block block, long sinceNanos, long untilNanos) {
    String node = block.node().id();
    return switch (block.state()) {
      case IN_FORCE ->
          Event.isolation(sinceNanos, node, "isolated", block.neighbours()).until(untilNanos);
      case PENDING -> Event.remark(sinceNanos, node, "being isolated");
      case DRY_RUN -> Event.remark(sinceNanos, node, "would be isolated, but this is a dry run");
      case FAILED -> Event.remark(sinceNanos, node, "its isolation failed; see the notes");
    };
  }

  /** An open alert stays, however many came after it. */
  synchronized List<Event> events(List<Alert> open) {
    open.stream().limit(MOST / 2).forEach(this::alerted);
    return List.copyOf(events.values());
  }
}
