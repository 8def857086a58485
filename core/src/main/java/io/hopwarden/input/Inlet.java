package io.hopwarden.input;

import io.hopwarden.capture.BlockStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The thread that reads one source of a live run, exactly as {@link Replay} would alone. */
final class Inlet {
  final String name;
  final Handoff handoff;
  volatile long frames;
  volatile boolean ended;
  volatile @Nullable Throwable failure;

  private final Merge merge;
  private final Consumer<String> notes;
  private final Thread thread;

  Inlet(List<Path> paths, List<Input> files, Consumer<String> notes, Runnable wake) {
    name = files.size() == 1 ? files.get(0).name() : paths.get(0).toString();
    this.notes = notes;
    handoff = new Handoff(8, wake);
    merge = new Merge(new Notes(), handoff);
    thread = new Thread(() -> read(paths, files), "reading " + name);
    thread.setDaemon(true);
  }

  void start() {
    thread.start();
  }

  void stop() {
    thread.interrupt();
  }

  private void read(List<Path> paths, List<Input> files) {
    try {
      Replay.play(paths, files, files.size() == 1 ? this::open : Storage::bytesOf, merge);
    } catch (CancellationException e) {
      return;
    } catch (IOException | RuntimeException | Error e) {
      failure = e;
    }
    flush();
    ended = true;
  }

  private void flush() {
    frames = merge.frames();
    merge.notes.fresh().forEach(notes);
    handoff.flush();
  }

  private InputStream open(Path path) throws IOException {
    InputStream in = Storage.bytesOf(path);
    return new BlockStream() {
      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        flush();
        return in.read(bytes, offset, length);
      }

      @Override
      public void close() throws IOException {
        in.close();
      }
    };
  }
}
