package io.hopwarden.input;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Merges live sources in order of time. A frame is played once every other source has shown that it
 * holds nothing earlier. A source that keeps the others waiting too long becomes absent: the run
 * goes on without it until it has a frame that is not in the past.
 */
final class Blend {
  /** How long a new source's frames are read before any is played, to find those that it shares. */
  private static final long JOINING = 2 * SECOND;

  /** How many events are played between looks at the wall clock. */
  private static final int STINT = 1024;

  private final List<Strand> strands;
  private final Timeline timeline;
  private final LongPredicate due;
  private final IntSupplier freshVantage = new AtomicInteger()::getAndIncrement;

  /** Null for a run of one stream, which is played as it is. */
  private final @Nullable Placement placement;

  private boolean started;
  private long waitingSinceWall = NEVER;

  /** A time is played once {@code due} accepts it. */
  Blend(List<Strand> strands, Timeline timeline, boolean oneStream, LongPredicate due) {
    this.strands = strands;
    this.timeline = timeline;
    this.due = due;
    placement = oneStream ? null : new Placement(strands, timeline);
    started = oneStream;
    strands.get(0).admitted = oneStream;
  }

  /** Plays some events, and returns whether it could have played more. */
  boolean play(long wall) {
    int left = started ? STINT : 0;
    while (left > 0) {
      Strand first = null;
      long firstNanos = Long.MAX_VALUE;
      long limit = Long.MAX_VALUE;
      long known = Long.MAX_VALUE;
      for (Strand strand : strands) {
        if (!prepare(strand, wall)) {
          known = Math.min(known, silentUntil(strand, wall));
          continue;
        }
        long head = strand.headNanos();
        if (first == null
            || head < firstNanos
            || (head == firstNanos && strand.startNanos < first.startNanos)) {
          limit = firstNanos;
          first = strand;
          firstNanos = head;
        } else {
          limit = Math.min(limit, head);
        }
      }
      if (first == null || firstNanos > known) {
        await(first, known, wall);
        return false;
      }
      waitingSinceWall = NEVER;
      int played = playTurn(first, Math.min(limit, known), left);
      if (played == 0) {
        return false;
      }
      left -= played;
    }
    return started;
  }

  /** Admits new sources, takes the kernel's counts and follows the clocks. */
  void review(long wall) {
    if (placement == null) {
      return;
    }
    boolean allRead = strands.stream().allMatch(one -> one.audit != null || one.full());
    boolean starting = !started;
    for (Strand strand : strands) {
      strand.gaugePace(wall);
      started |= allRead || strands.size() == 1 || joined(strand, wall);
    }
    for (Strand strand : strands) {
      if (started && starting && strand.appearedWall == NEVER) {
        strand.absent = !strand.inlet.opened;
      } else if (!strand.admitted && started && strand.appearedWall != NEVER) {
        if (starting || strand.full() || strands.size() == 1 || joined(strand, wall)) {
          strand.replayed |= strand.audit == null && strand.inlet.ended;
          placement.admit(strand);
        }
      }
      if (strand.audit != null && strand.audit.findsLoss(wall)) {
        timeline.blindUntil(strand.presentNanos(wall));
      }
    }
    placement.update(wall);
  }

  boolean aligned(Strand strand) {
    return placement != null && placement.aligned(strand);
  }

  private static boolean joined(Strand strand, long wall) {
    return strand.appearedWall != NEVER && wall - strand.appearedWall >= JOINING;
  }

  /** Passes over what has no place in time, and returns whether something that has is at hand. */
  private boolean prepare(Strand strand, long wall) {
    while (strand.admitted && strand.ready()) {
      if (strand.events.event() == Batch.Event.INTERRUPTION) {
        strand.events.pop();
        timeline.interrupt();
        if (placement != null) {
          strand.absent = true;
          strand.broken = strands.size() > 1;
          placement.demote(strand);
          strand.unplaced = true;
        }
      } else if (strand.unplaced && placement != null) {
        strand.unplaced = false;
        placement.update(wall);
      } else if (strand.missesItsTurn(timeline.nowNanos())) {
        strand.tooLate += strand.events.event() == Batch.Event.TRANSMISSION ? 1 : 0;
        strand.tooLateWall = wall;
        strand.events.pop();
      } else {
        strand.join();
        return true;
      }
    }
    if (!strand.absent && strands.size() > 1 && strand.done()) {
      leave(strand);
    }
    return false;
  }

  /** Up to when a source with nothing at hand is known to have heard nothing, or is not awaited. */
  private static long silentUntil(Strand strand, long wall) {
    if (strand.done()) {
      return Long.MAX_VALUE;
    } else if (strand.audit == null) {
      return strand.absent ? Long.MAX_VALUE : NEVER;
    }
    // The first frames wait while the run starts up and the decoders are loaded.
    long patience = strand.playedNanos == NEVER ? Strand.HOLD : Intake.LATE;
    boolean idle = !strand.events.ready() && strand.silenceNanos(wall) > patience;
    return idle ? strand.presentNanos(wall) - Intake.LATE : NEVER;
  }

  private int playTurn(Strand strand, long limitNanos, int most) {
    long time = strand.headNanos();
    long from = strand.playedNanos;
    int played = 0;
    while (due.test(time)) {
      if (strand.broken) {
        strand.broken = false;
        timeline.interrupt();
      }
      if (strand.events.event() == Batch.Event.ADVANCE) {
        timeline.advanceTo(time);
      } else {
        timeline.accept(strand.adopt(time, freshVantage));
      }
      strand.events.pop();
      strand.playedNanos = time;
      if (++played == most
          || !strand.ready()
          || strand.events.event() == Batch.Event.INTERRUPTION) {
        break;
      }
      time = strand.headNanos();
      if (time >= limitNanos) {
        break;
      }
    }
    strand.debtNanos = Math.max(0, strand.debtNanos - Math.max(0, strand.playedNanos - from) / 2);
    return played;
  }

  /** Lets time pass on idle interfaces, and gives up on sources that keep a frame waiting. */
  private void await(@Nullable Strand waiting, long knownNanos, long wall) {
    if (knownNanos != Long.MAX_VALUE && knownNanos > timeline.nowNanos()) {
      timeline.advanceTo(knownNanos);
    }
    long waited = waitingSinceWall == NEVER ? 0 : wall - waitingSinceWall;
    waitingSinceWall = waiting != null || strands.get(0).audit != null ? wall : NEVER;
    for (Strand strand : strands) {
      if (strand.audit == null && !strand.absent && !strand.events.ready() && strands.size() > 1) {
        strand.debtNanos = Math.min(Strand.HOLD, strand.debtNanos + waited);
        if (strand.debtNanos == Strand.HOLD && overdue(waiting, wall)) {
          leave(strand);
        }
      }
    }
  }

  private boolean overdue(@Nullable Strand waiting, long wall) {
    if (waiting == null) {
      return strands.stream()
          .anyMatch(
              one ->
                  one.audit != null && one.presentNanos(wall) - timeline.nowNanos() > Strand.HOLD);
    }
    return waiting.inlet.intake.handoff.room() == 0
        || waiting.presentNanos(wall) - waiting.headNanos() >= Strand.HOLD;
  }

  /** Where frames are numbered, gaps in the numbers show what a source's absence hides. */
  private void leave(Strand strand) {
    strand.absent = true;
    if (strand.unnumbered && !strands.stream().allMatch(Strand::done)) {
      timeline.interrupt();
    }
  }
}
