package io.hopwarden.measure;

import io.hopwarden.observe.Coverage;
import io.hopwarden.observe.Duty;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * What the inputs show of one radio.
 *
 * @param addresses its link address first
 * @param sniffers how many vantage points heard it
 * @param powerDbm the mean of the signal strengths that they gave
 * @param firstNanos when it was first heard transmitting, if it was
 * @param handed the packets that it was handed to relay, but for those still in flight at the end
 * @param excused of those that were not seen going on, the ones that have an excuse
 * @param doubted and the ones that could not be judged
 */
public record Presence(
    List<String> addresses,
    Coverage coverage,
    int sniffers,
    OptionalDouble powerDbm,
    long firstNanos,
    long lastNanos,
    long handed,
    long sentOn,
    Map<Duty.Excuse, Long> excused,
    long doubted) {
  /** The packets that it lost and that nothing explains. */
  public long unexplained() {
    return handed - sentOn - doubted - excused.values().stream().mapToLong(Long::longValue).sum();
  }
}
