package io.hopwarden.input;

import java.util.concurrent.CompletableFuture;

/**
 * Holds back an interface's frames until the kernel has said that it dropped none before them. A
 * drop is reported after the fact, and by then the frames around it must not have been judged.
 */
final class Audit {
  /** How many of the source's events may be played. */
  long cleared;

  /** How many frames the kernel has dropped. */
  long dropped;

  private final Tap tap;
  private final Inlet inlet;
  private CompletableFuture<Long> answer = CompletableFuture.completedFuture(0L);
  private long asked;
  private long askedNanos;

  Audit(Tap tap, Inlet inlet) {
    this.tap = tap;
    this.inlet = inlet;
  }

  /**
   * Takes the answer if it has come, and asks again. Returns whether frames may be missing among
   * those that have been captured and not yet played.
   */
  boolean findsLoss(long wallNanos) {
    boolean ended = inlet.ended;
    long before = dropped;
    if (ended) {
      boolean unchecked = cleared != Long.MAX_VALUE;
      cleared = Long.MAX_VALUE;
      return unchecked;
    }
    // A program that is too slow to answer delivers its frames late, and that is seen.
    if (answer.isDone() || wallNanos - askedNanos > Intake.LATE) {
      dropped = answer.getNow(dropped);
      cleared = asked;
      asked = inlet.intake.progress.events();
      askedNanos = wallNanos;
      answer = tap.dropped();
    }
    boolean late = inlet.intake.late;
    if (late) {
      inlet.intake.late = false;
    }
    return late || dropped != before;
  }
}
