package io.hopwarden.input;

import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.TransmissionSink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The live counterpart of {@link Replay}: plays sources to a sink as their frames come. */
public final class Feed {
  private static final long TICK = 100 * Time.MILLISECOND;

  private final List<Path> paths;
  private @Nullable Inlet inlet;
  private long nowNanos = Time.NEVER;
  private volatile boolean stopped;

  /** Takes files, folders, named pipes, or {@code -} for standard input. */
  public Feed(List<Path> paths) {
    this.paths = paths;
  }

  /**
   * Plays until every source has ended, or {@link #stop}. All three are called on this thread.
   *
   * @param tick is run about ten times a second, whether or not frames come, and once at the end
   * @param notes hears what a user should know about the input, a line at a time
   */
  public void run(TransmissionSink sink, Runnable tick, Consumer<String> notes) throws IOException {
    Queue<String> said = new ConcurrentLinkedQueue<>();
    var found = new Notes();
    Thread thread = Thread.currentThread();
    var source =
        new Inlet(paths, Inputs.find(paths, found), said::add, () -> LockSupport.unpark(thread));
    found.lines().forEach(notes);
    inlet = source;
    source.start();
    Handoff.Reader events = source.handoff.reader();
    long ticked = System.nanoTime();
    for (boolean over = false; !over; ) {
      boolean ended = source.ended;
      for (int left = 256; left > 0 && events.ready(); left--, events.pop()) {
        switch (events.event()) {
          case TRANSMISSION -> {
            nowNanos = Math.max(nowNanos, events.slot().timeNanos);
            sink.accept(events.slot());
          }
          case ADVANCE -> sink.advanceTo(events.slot().timeNanos);
          case INTERRUPTION -> sink.interrupt();
        }
      }
      over = stopped || (ended && !events.ready());
      if (over || System.nanoTime() - ticked >= TICK) {
        ticked = System.nanoTime();
        for (String note = said.poll(); note != null; note = said.poll()) {
          notes.accept(note);
        }
        tick.run();
      } else if (!events.ready()) {
        LockSupport.parkNanos(TICK / 4);
      }
    }
    source.stop();
    Throwable failure = source.failure;
    if (failure instanceof IOException bad) {
      throw bad;
    } else if (failure != null) {
      throw new IllegalStateException(failure);
    }
  }

  /** Makes {@link #run} return soon. Any thread may call it. */
  public void stop() {
    stopped = true;
  }

  /** The capture time that the run has reached, or {@link Time#NEVER}. For the run's thread. */
  public long nowNanos() {
    return nowNanos;
  }

  /** How each source is doing. For the run's thread. */
  public List<SourceStatus> status() {
    if (inlet == null) {
      return List.of();
    }
    var state = inlet.ended ? SourceStatus.State.ENDED : SourceStatus.State.FLOWING;
    return List.of(new SourceStatus(inlet.name, state, inlet.frames, 0, OptionalLong.empty()));
  }
}
