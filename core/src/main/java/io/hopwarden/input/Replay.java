package io.hopwarden.input;

import io.hopwarden.capture.CaptureReader;
import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.protocol.Vantage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Plays the captures of one run to a sink, in order of time. */
public final class Replay {
  private Replay() {}

  private record Source(CaptureReader reader, Vantage vantage) {}

  /** Reads files and folders. */
  public static Summary run(List<Path> inputs, TransmissionSink sink) throws IOException {
    var names = new ArrayList<String>();
    var queue =
        new PriorityQueue<>(
            Comparator.comparingLong((Source source) -> source.reader.frame().stampNanos)
                .thenComparingInt(source -> source.vantage.id));
    for (Path input : inputs) {
      try (var files = Files.walk(input)) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          String name = (file.equals(input) ? file : input.relativize(file)).toString();
          var reader = CaptureReader.open(name, Files.newInputStream(file), 1 << 16);
          if (reader.next()) {
            queue.add(new Source(reader, new Vantage(names.size())));
          }
          names.add(name);
        }
      } catch (IOException e) {
        throw InputException.of(input.toString(), e);
      }
    }
    var decoder = new FrameDecoder(sink::accept);
    long start = queue.isEmpty() ? 0 : queue.element().reader.frame().stampNanos;
    long end = start;
    long frames = 0;
    for (; !queue.isEmpty(); frames++) {
      Source source = queue.remove();
      end = source.reader.frame().stampNanos;
      decoder.decode(source.reader.frame(), end, source.vantage);
      if (source.reader.next()) {
        queue.add(source);
      } else {
        source.reader.close();
      }
    }
    return new Summary(names, frames, start, end, List.of());
  }
}
