package io.hopwarden.observe;

import io.hopwarden.protocol.Transmission;
import org.jspecify.annotations.Nullable;

/**
 * One radio's 6LoWPAN fragments. A packet has been handed over only when each of its fragments has
 * been acknowledged, so its duty goes with the last.
 */
final class Pieces {
  private @Nullable Duty begun;
  private int sequence;

  /** Returns the duty that this frame completes, given the one that it opened. */
  @Nullable Duty complete(Transmission frame, @Nullable Duty opened, boolean previousFailed) {
    boolean later = frame.kind == Transmission.Kind.OTHER && frame.fragmentOffset > 0;
    boolean follows = !previousFailed && frame.sequence == ((sequence + 1) & 0xff);
    Duty duty = !later ? opened : follows ? begun : null;
    sequence = frame.sequence;
    begun = frame.moreFragments ? duty : null;
    return frame.moreFragments ? null : duty;
  }

  void forget() {
    begun = null;
  }
}
