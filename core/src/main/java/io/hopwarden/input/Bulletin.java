package io.hopwarden.input;

import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.input.SourceStatus.State;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Words the changes in one live source's status, each kind at most once a minute. */
final class Bulletin {
  private static final long SPACING = 60 * SECOND;

  private final Strand strand;
  private final Consumer<String> notes;
  private final Map<String, Long> saidWall = new HashMap<>();
  private final long startWall = System.nanoTime();
  private State state = State.FLOWING;
  private long lost;
  private long aheadNanos;

  Bulletin(Strand strand, Consumer<String> notes) {
    this.strand = strand;
    this.notes = notes;
  }

  /** If the run is {@code over}, what has been held back is said. */
  void update(SourceStatus status, long wall, boolean over) {
    if (over) {
      saidWall.clear();
    }
    long ahead = status.aheadNanos().orElse(aheadNanos);
    if (Math.abs(ahead - aheadNanos) > Sample.SAME_INSTANT
        && say("clock", wall, "corrected its clock by " + Notes.signed(-ahead))) {
      aheadNanos = ahead;
    }
    if (status.lostFrames() != lost
        && say(
            "loss",
            wall,
            status.lostFrames()
                + " frames lost so far; what they may hide counts against nobody")) {
      lost = status.lostFrames();
    }
    if ((!over || status.state() == State.FAILED)
        && status.state() != state
        && changed(status.state(), wall)) {
      state = status.state();
    }
  }

  private boolean changed(State now, long wall) {
    String kind = now.name();
    return switch (now) {
      case WAITING ->
          wall - startWall > Strand.HOLD
              && say(kind, wall, strand.inlet.opened ? "no frame yet" : "waiting for a writer");
      case FLOWING -> say(kind, wall, "frames are coming");
      case QUIET -> say(kind, wall, "has gone quiet");
      case LAGGING -> say(kind, wall, "lags behind the other sources, and is left out meanwhile");
      case ENDED -> !strand.replayed && say(kind, wall, "the stream has ended");
      case FAILED -> say(kind, wall, cause());
    };
  }

  private String cause() {
    Throwable failure = strand.inlet.failure;
    String message = failure == null ? "failed" : String.valueOf(failure.getMessage());
    String prefix = strand.inlet.name + ": ";
    return message.startsWith(prefix) ? message.substring(prefix.length()) : message;
  }

  private boolean say(String kind, long wall, String text) {
    Long said = saidWall.get(kind);
    if (said != null && wall - said < SPACING) {
      return false;
    }
    saidWall.put(kind, wall);
    notes.accept(strand.inlet.name + ": " + text);
    return true;
  }
}
