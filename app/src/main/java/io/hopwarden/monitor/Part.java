package io.hopwarden.monitor;

import io.hopwarden.detect.Detector;
import io.hopwarden.protocol.TransmissionSink;
import java.util.Optional;

/**
 * Something that serves a live run: the store, isolation, the dashboard. All calls come on the
 * loop's thread and must be quick. Parts are called in their order, and an alert is printed once
 * all have had it.
 */
public interface Part extends AutoCloseable {
  /** What it kept from earlier runs. Asked once, first of all. */
  default Past past() {
    return Past.NONE;
  }

  /** What is to hear every transmission, after the detector. Asked once. */
  default Optional<TransmissionSink> tap() {
    return Optional.empty();
  }

  /** Lets it stand in front of the detector, to read that as well. Asked once. */
  default Detector wrap(Detector detector) {
    return detector;
  }

  /** The run begins. */
  default void start(Desk desk, Past past) {}

  /** It may wait a bounded time, as for a commit. */
  default void alerted(Alert alert) {}

  /** This run's own evidence bears out an accusation that an earlier run left open. */
  default void upheld(Alert alert) {}

  /** A decision was handed in, on any alert, at this capture time. */
  default void decided(Decision decision, long nowNanos) {}

  /** That decision dismissed an open alert: the node's verdict is taken back. */
  default void dismissed(Alert alert) {}

  /** Comes several times a second of wall time, with or without frames, and once at the end. */
  default void tick(Situation situation) {}

  /** The run is over, for whatever reason. Parts are closed in reverse order. */
  @Override
  default void close() {}
}
