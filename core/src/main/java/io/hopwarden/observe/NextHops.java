package io.hopwarden.observe;

import io.hopwarden.protocol.Address;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where one relay sent the latest packet of each flow. */
public final class NextHops {
  private static final int MOST_FLOWS = 64;

  /** Two packets of a flow, so far apart, with no news of a route between them. */
  public record Step(boolean changed, long nanos) {}

  private record Flow(Radio hop, long timeNanos) {}

  private final Map<Long, Flow> flows = new Capped<>(MOST_FLOWS);

  private final Map<Address, Radio> routes = new Capped<>(MOST_FLOWS);

  /** Holds a settled duty against the one before it in its flow; null if they do not compare. */
  public @Nullable Step step(Duty duty) {
    Radio hop = duty.nextHop();
    if (hop == null || duty.fate() == Duty.Fate.TUNNELLED) {
      return null;
    }
    long time = duty.handed().timeNanos();
    Flow before = flows.put(duty.flow(), new Flow(hop, time));
    // One change of route reaches every flow to its destination, and counts for the first.
    boolean followed =
        hop == routes.put(duty.destination(), hop) && before != null && before.hop != hop;
    return before == null || followed || duty.reroutedSince(before.timeNanos)
        ? null
        : new Step(before.hop != hop, time - before.timeNanos);
  }
}
