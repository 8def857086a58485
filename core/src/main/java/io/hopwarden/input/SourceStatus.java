package io.hopwarden.input;

import java.util.OptionalLong;

/**
 * How one source of a {@link Feed} is doing.
 *
 * @param frames how many have been read
 * @param lostFrames how many the kernel or we had to drop, or came too late to be used
 * @param aheadNanos how far its clock is ahead of the run's, once shared frames have shown that
 */
public record SourceStatus(
    String name, State state, long frames, long lostFrames, OptionalLong aheadNanos) {
  /** What a source is at. */
  public enum State {
    /** It has not sent a frame yet. */
    WAITING,
    FLOWING,
    /** It has sent nothing for some seconds. */
    QUIET,
    /** Its frames come too late to be merged with the others'. */
    LAGGING,
    /** Its stream has ended. A named pipe may yet be opened again. */
    ENDED,
    /** Its stream was damaged, or its capture program failed. */
    FAILED
  }
}
