package io.hopwarden.input;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.input.SourceStatus.State;
import io.hopwarden.protocol.Transmission;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One source of a live run, as the run's thread sees it. Wall times are {@link System#nanoTime}.
 */
final class Strand {
  /** How long a source is waited for: longer than Babel's 4 s between HELLOs, the usual slowest. */
  static final long HOLD = 5 * SECOND;

  final Inlet inlet;
  final Handoff.Reader events;
  final @Nullable Audit audit;

  /** Converts its times to the run's. */
  Clock clock = Clock.SAME;

  /** The source whose clock shared frames have put it on, which may be itself. */
  Strand root = this;

  /** Whether it has had its time to show which frames it shares. */
  boolean admitted;

  /** Whether it delivers faster than time passes, so that arrival says nothing of its clock. */
  boolean replayed;

  /** Whether the run goes on without it, and drops those of its frames that are in the past. */
  boolean absent;

  /** Whether what it would have heard is missing before its next frame. */
  boolean broken;

  /** Whether its clock may have jumped since it was last placed. */
  boolean unplaced;

  /** Whether it has heard packets that no MAC sequence number would show us to have missed. */
  boolean unnumbered;

  /** How long it has held up the others, less half the capture time that it has delivered. */
  long debtNanos;

  /** The time of its first frame and of the latest that was played, on the run's clock. */
  long startNanos = NEVER;

  long playedNanos = NEVER;

  /** When its first frame was seen, and when one last came too late. */
  long appearedWall = NEVER;

  long tooLateWall = NEVER;
  long tooLate;

  private long firstNanos;
  private int[] vantages = {};

  Strand(Inlet inlet) {
    this.inlet = inlet;
    events = inlet.intake.handoff.reader();
    audit = inlet.tap == null ? null : new Audit(inlet.tap, inlet);
  }

  /** Whether an event is at hand and may be played. */
  boolean ready() {
    return events.ready() && (audit == null || events.read() < audit.cleared);
  }

  /** Whether its stream has ended and been played. */
  boolean done() {
    return inlet.ended && !events.ready();
  }

  /** Whether it can read no further for now. */
  boolean full() {
    return inlet.ended || inlet.intake.handoff.room() == 0;
  }

  /** The time of the event at hand, on the run's clock. */
  long headNanos() {
    return clock.convert(events.slot().timeNanos);
  }

  /** The time of the latest frame that it has read. */
  long latestNanos() {
    return clock.convert(inlet.intake.progress.timeNanos());
  }

  /** How long ago that frame arrived. */
  long silenceNanos(long wall) {
    return Math.max(0, wall - inlet.intake.progress.arrivedNanos());
  }

  /** The time that a frame would bear if it arrived now. */
  long presentNanos(long wall) {
    Intake.Progress progress = inlet.intake.progress;
    return clock.convert(progress.timeNanos()) + Math.max(0, wall - progress.arrivedNanos());
  }

  /** Notes its first frame, and whether those that follow soon outrun the wall clock. */
  void gaugePace(long wall) {
    if (appearedWall == NEVER && (audit != null || events.ready())) {
      appearedWall = wall;
      firstNanos = audit == null ? events.slot().timeNanos : 0;
    }
    long age = wall - appearedWall;
    if (audit == null && appearedWall != NEVER && age < HOLD) {
      replayed |= inlet.intake.progress.timeNanos() - firstNanos > age + HOLD;
    }
  }

  /** Whether the run has gone past the event at hand. Time may pass an idle interface by. */
  boolean missesItsTurn(long nowNanos) {
    return (absent || audit != null)
        && nowNanos - headNanos() > (absent ? Sample.SAME_INSTANT : Intake.LATE / 2);
  }

  /** Takes part in the run from the event at hand. */
  void join() {
    if (absent) {
      absent = false;
      broken |= unnumbered || isUnnumbered(events.slot());
    }
    if (startNanos == NEVER) {
      startNanos = headNanos();
    }
  }

  /** Gives the transmission at hand the run's time, and the run's number for its vantage point. */
  Transmission adopt(long timeNanos, IntSupplier fresh) {
    Transmission heard = events.slot();
    if (heard.vantage >= vantages.length) {
      vantages = Arrays.copyOf(vantages, heard.vantage + 1);
    }
    if (vantages[heard.vantage] == 0) {
      vantages[heard.vantage] = 1 + fresh.getAsInt();
    }
    heard.vantage = vantages[heard.vantage] - 1;
    heard.timeNanos = timeNanos;
    unnumbered |= isUnnumbered(heard);
    return heard;
  }

  private static boolean isUnnumbered(Transmission heard) {
    return heard.kind == Transmission.Kind.PACKET
        && (heard.sequence == Transmission.UNKNOWN || heard.sequenceCounter != 0);
  }

  SourceStatus status(long wall, boolean aligned) {
    long lost = inlet.reportedLost + inlet.intake.overflow + (audit == null ? 0 : audit.dropped);
    long time = inlet.intake.progress.timeNanos();
    return new SourceStatus(
        inlet.name,
        state(wall),
        inlet.frames,
        lost + tooLate,
        aligned ? OptionalLong.of(time - clock.convert(time)) : OptionalLong.empty());
  }

  private State state(long wall) {
    if (done()) {
      return inlet.failure == null ? State.ENDED : State.FAILED;
    } else if (inlet.frames == 0) {
      return State.WAITING;
    } else if (tooLateWall != NEVER && wall - tooLateWall < HOLD && absent) {
      return State.LAGGING;
    }
    return silenceNanos(wall) > HOLD && !events.ready() ? State.QUIET : State.FLOWING;
  }
}
