package io.hopwarden.input;

import io.hopwarden.capture.CaptureReader;
import io.hopwarden.protocol.Vantage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A capture, and what the survey found out about it. A run's only capture is not surveyed. */
final class Source {
  final Input input;
  final List<Stretch> stretches = new ArrayList<>();
  final Senders senders = new Senders();

  /** The file that the same sniffer seems to have written before. */
  @Nullable Source predecessor;

  /** Whether another file carries on from it. */
  boolean succeeded;

  /** By {@link LinkTypes#interfaceOf}. */
  Map<Long, Vantage> vantages = new HashMap<>();

  /** Of the frames that have been played. */
  final Set<Integer> linkTypes = new TreeSet<>();

  long startNanos = Long.MAX_VALUE;
  long endNanos = Long.MIN_VALUE;

  Source(Input input) {
    this.input = input;
  }

  /** Sums it up once the reader has reached its end. */
  Reading reading(CaptureReader reader) {
    Stretch first = stretches.isEmpty() ? new Stretch(0, this, 0) : firstStretch();
    return new Reading(
        input.name(),
        reader.format(),
        linkTypes.stream().map(LinkTypes::name).toList(),
        reader.frames(),
        startNanos > endNanos ? 0 : startNanos,
        startNanos > endNanos ? 0 : endNanos,
        first.root.source.input.name(),
        Optional.ofNullable(first.ground)
            .map(ground -> ground == Stretch.Ground.SUCCESSION ? "succession" : "shared frames"),
        first.firstStamp - first.startNanos(),
        1e6 * first.clock.inverse().drift() + 0.0);
  }

  Stretch firstStretch() {
    return stretches.get(0);
  }

  Stretch lastStretch() {
    return stretches.get(stretches.size() - 1);
  }
}
