package io.hopwarden.input;

import io.hopwarden.capture.BlockStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The thread that reads one source of a live run, exactly as {@link Replay} would read it alone.
 */
final class Inlet {
  /** The type of a file within its mode, and that of a named pipe (POSIX sys/stat.h). */
  private static final int S_IFMT = 0xf000;

  private static final int S_IFIFO = 0x1000;

  /** A pipe stays closed this long after damage, so that its writer notices and starts afresh. */
  private static final int CLOSED_MILLIS = 1000;

  final String name;
  final @Nullable Tap tap;
  final Intake intake;

  /** Whether a writer has opened it. */
  volatile boolean opened;

  /** Whether its latest stream has ended, with all of it handed on. */
  volatile boolean ended;

  /** Why that stream ended, if not in the normal way. */
  volatile @Nullable Throwable failure;

  volatile long frames;

  /** How many frames its streams say that their sniffers dropped. */
  volatile long reportedLost;

  private final List<Path> paths;
  private final List<Input> files;
  private final Consumer<String> notes;
  private final Thread thread = new Thread(this::read);
  private boolean reopens;
  private boolean connected;
  private Merge merge;
  private long earlierFrames;
  private long earlierLost;
  private String lastNote = "";

  /** Reads the files behind some paths, which are one stream or any number of regular files. */
  Inlet(
      List<Path> paths, List<Input> files, @Nullable Tap tap, int batches, Consumer<String> notes) {
    this.paths = paths;
    this.files = files;
    this.tap = tap;
    this.notes = notes;
    name = files.size() == 1 ? files.get(0).name() : files.size() + " files";
    opened = files.size() != 1;
    intake = new Intake(batches, tap != null, this::report);
    merge = new Merge(new Notes(), intake);
  }

  /** Whether another writer can open it. The pipe of a process substitution has no real path. */
  boolean isNamedPipe() {
    if (tap != null || files.size() != 1 || !files.get(0).stream()) {
      return false;
    }
    try {
      Path path = files.get(0).path();
      int mode = (Integer) Files.getAttribute(path.toRealPath(), "unix:mode");
      return !path.equals(Input.STANDARD_INPUT) && (mode & S_IFMT) == S_IFIFO;
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }

  /**
   * Starts reading. If {@code reopen}, a named pipe waits for its next writer when one has left.
   */
  void start(boolean reopen) {
    reopens = reopen;
    thread.setName("reading " + name);
    thread.setDaemon(true);
    thread.start();
  }

  void stop() {
    thread.interrupt();
  }

  private void read() {
    try {
      do {
        readStream();
        earlierFrames = frames;
        earlierLost = reportedLost;
        merge = new Merge(new Notes(), intake);
        Thread.sleep(failure == null ? 0 : CLOSED_MILLIS);
      } while (reopens && connected && isNamedPipe() && !thread.isInterrupted());
    } catch (CancellationException | InterruptedException e) {
      ended = true;
    }
  }

  private void readStream() {
    connected = false;
    try {
      Replay.play(paths, files, files.size() == 1 ? this::open : Storage::bytesOf, merge);
      merge.notes.surplus().forEach(notes);
      failure = null;
    } catch (CancellationException e) {
      throw e;
    } catch (IOException e) {
      // What is left of a damaged stream must not hide the cause.
      failure = failure == null || merge.frames() > 0 ? e : failure;
    } catch (RuntimeException | Error e) {
      failure = e;
    }
    intake.handoff.flush();
    ended = true;
  }

  private void report() {
    frames = earlierFrames + merge.frames();
    reportedLost = earlierLost + merge.lost();
    for (String note : merge.freshNotes()) {
      if (!note.equals(lastNote)) {
        notes.accept(note);
      }
      lastNote = note;
    }
  }

  /** Hands on what has been read before each read, which may wait for ever. */
  private InputStream open(Path path) throws IOException {
    InputStream in = tap == null ? Storage.bytesOf(path) : tap.stream();
    opened = connected = true;
    ended = false;
    if (frames > 0) {
      intake.interrupt();
    }
    return new BlockStream() {
      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        intake.handoff.flush();
        return in.read(bytes, offset, length);
      }

      @Override
      public void close() throws IOException {
        in.close();
      }
    };
  }
}
