package io.hopwarden.input;

import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.TransmissionSink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The live counterpart of {@link Replay}: plays sources to a sink as their frames come. Each pipe
 * and interface is a source, and all regular files together are one. A run of one stream, or of
 * files alone, tells the sink exactly what {@link Replay} would.
 */
public final class Feed {
  /** The speed at which nothing is held back. */
  public static final double FLAT_OUT = Double.POSITIVE_INFINITY;

  private static final long TICK = 100 * Time.MILLISECOND;
  private static final long NAP = 20 * Time.MILLISECOND;

  /** Clocks are followed this many stints apart too, since fast pipes cover minutes in a tick. */
  private static final int REVIEW_STINTS = 4;

  /** The queues' sizes, in batches of about a megabyte: of all sources, and of each. */
  private static final int ALL_BATCHES = 64;

  private static final int FEWEST_BATCHES = 3;
  private static final int MOST_BATCHES = 32;
  private static final int ONE_STREAM_BATCHES = 8;

  private final List<Path> paths;
  private final List<Tap> taps;
  private final double speed;
  private final boolean reopen;
  private final Queue<String> said = new ConcurrentLinkedQueue<>();
  private final List<Strand> strands = new ArrayList<>();
  private @Nullable Timeline timeline;
  private @Nullable Blend blend;
  private volatile boolean stopped;

  /** Takes files, folders, named pipes, or {@code -} for standard input. */
  public Feed(List<Path> paths) {
    this(paths, List.of(), FLAT_OUT, false);
  }

  /**
   * Takes interfaces too, which it closes when its run ends.
   *
   * @param speed how many seconds of capture are played in a second, at most
   * @param reopen whether named pipes wait for new writers for ever, and not just while another
   *     source is going
   */
  public Feed(List<Path> paths, List<Tap> taps, double speed, boolean reopen) {
    this.paths = paths;
    this.taps = taps;
    this.speed = speed;
    this.reopen = reopen;
  }

  /**
   * Plays until every source has ended, or {@link #stop}. All three are called on this thread.
   *
   * @param tick is run about ten times a second, whether or not frames come, and once at the end
   * @param notes hears what a user should know about the input, a line at a time
   * @throws InputException if a path cannot be used, or a source failed and the run has ended
   */
  public void run(TransmissionSink sink, Runnable tick, Consumer<String> notes) throws IOException {
    try {
      findSources();
      boolean endless = reopen && strands.stream().anyMatch(one -> one.inlet.isNamedPipe());
      timeline = new Timeline(sink);
      blend = new Blend(strands, timeline, oneStream() && !endless, new Pacer(speed)::due);
      strands.forEach(strand -> strand.inlet.start(reopen || strands.size() > 1));
      play(blend, endless, tick, notes);
    } finally {
      strands.forEach(strand -> strand.inlet.stop());
      for (Tap tap : taps) {
        tap.stream().close();
      }
    }
  }

  /** Makes {@link #run} return soon. Any thread may call it. */
  public void stop() {
    stopped = true;
  }

  /** The capture time that the run has reached, or {@link Time#NEVER}. For the run's thread. */
  public long nowNanos() {
    return timeline == null ? Time.NEVER : timeline.nowNanos();
  }

  /** How each source is doing. For the run's thread. */
  public List<SourceStatus> status() {
    long wall = System.nanoTime();
    return strands.stream()
        .map(strand -> strand.status(wall, blend != null && blend.aligned(strand)))
        .toList();
  }

  private boolean oneStream() {
    return strands.size() == 1 && taps.isEmpty();
  }

  private void findSources() throws InputException {
    var found = new Notes();
    List<Input> inputs = Inputs.find(paths, found);
    said.addAll(found.lines());
    List<Input> files = inputs.stream().filter(input -> !input.stream()).toList();
    int count = taps.size() + inputs.size() - files.size() + Math.min(1, files.size());
    if (count == 0) {
      throw Replay.nothingIn(paths);
    }
    int batches =
        count == 1 && taps.isEmpty()
            ? ONE_STREAM_BATCHES
            : Math.max(FEWEST_BATCHES, Math.min(MOST_BATCHES, ALL_BATCHES / count));
    for (Tap tap : taps) {
      var input = new Input(tap.name(), Input.STANDARD_INPUT, true, false);
      strands.add(new Strand(new Inlet(paths, List.of(input), tap, batches, said::add)));
    }
    for (Input input : inputs) {
      if (input.stream() || input.equals(files.get(0))) {
        List<Input> read = input.stream() ? List.of(input) : files;
        strands.add(new Strand(new Inlet(paths, read, null, batches, said::add)));
      }
    }
  }

  private void play(Blend blend, boolean endless, Runnable tick, Consumer<String> notes)
      throws IOException {
    List<Bulletin> bulletins = strands.stream().map(one -> new Bulletin(one, notes)).toList();
    long ticked = System.nanoTime();
    for (long stint = 1; ; stint++) {
      long wall = System.nanoTime();
      boolean busy = blend.play(wall);
      boolean over = stopped || (!endless && strands.stream().allMatch(Strand::done));
      boolean ticks = over || wall - ticked >= TICK;
      if (ticks || (busy && stint % REVIEW_STINTS == 0)) {
        blend.review(wall);
      }
      if (ticks) {
        ticked = wall;
        for (String note = said.poll(); note != null; note = said.poll()) {
          notes.accept(note);
        }
        IOException failure = failure(over && !stopped);
        List<SourceStatus> status = status();
        for (int i = 0; i < status.size(); i++) {
          if (failure == null || failure != strands.get(i).inlet.failure) {
            bulletins.get(i).update(status.get(i), wall, over);
          }
        }
        tick.run();
        if (failure != null) {
          throw failure;
        } else if (over) {
          return;
        }
      } else if (!busy) {
        LockSupport.parkNanos(NAP);
      }
    }
  }

  /** Throws our own faults at once, and gives a source's once no other is left to watch. */
  private @Nullable IOException failure(boolean ended) {
    IOException first = null;
    for (Strand strand : strands) {
      Throwable failure = strand.inlet.failure;
      if (failure instanceof Error fault) {
        throw fault;
      } else if (failure instanceof RuntimeException fault) {
        throw fault;
      } else if (ended && first == null && failure instanceof IOException bad) {
        first = bad;
      }
    }
    return first;
  }
}
