package io.hopwarden.input;

import io.hopwarden.protocol.Vantage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A capture, and what the survey found out about it. A run's only capture is not surveyed. */
final class Source {
  final Input input;
  final List<Stretch> stretches = new ArrayList<>();
  final Senders senders = new Senders();

  /** The file that the same sniffer seems to have written before. */
  @Nullable Source predecessor;

  /** By {@link LinkTypes#interfaceOf}. */
  Map<Long, Vantage> vantages = new HashMap<>();

  Source(Input input) {
    this.input = input;
  }

  Stretch firstStretch() {
    return stretches.get(0);
  }

  Stretch lastStretch() {
    return stretches.get(stretches.size() - 1);
  }
}
