package io.hopwarden.input;

import static io.hopwarden.capture.Captures.pcap;
import static io.hopwarden.input.Packets.DATA;
import static io.hopwarden.input.Packets.RADIOTAP;
import static io.hopwarden.input.Packets.datagram;
import static io.hopwarden.input.Packets.llc;
import static io.hopwarden.input.Packets.radiotap;
import static io.hopwarden.input.Packets.wifi;
import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.capture.Captures.Stamped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** The frames of a made-up run: nodes take turns to send, ten frames a second between them. */
final class Traffic {
  static final long START = 1_700_000_000 * SECOND;
  static final long INTERVAL = 100 * MILLISECOND;
  static final int NODES = 4;

  private Traffic() {}

  /** What a sniffer hears of the first {@code count} frames, if it hears the given senders. */
  static List<Stamped> heardFrom(int count, int... senders) {
    return run(0, count, sender -> IntStream.of(senders).anyMatch(heard -> heard == sender));
  }

  static List<Stamped> all(int count) {
    return run(0, count, sender -> true);
  }

  /** Runs with different seeds have the same nodes, and other packets. */
  static List<Stamped> run(int seed, int count, IntPredicate heard) {
    var frames = new ArrayList<Stamped>();
    for (int i = 0; i < count; i++) {
      int sender = 1 + i % NODES;
      if (heard.test(sender)) {
        byte[] frame = wifi(DATA, sender, i / NODES, llc(datagram(i + seed)));
        frames.add(new Stamped(START + i * INTERVAL, radiotap(0, frame)));
      }
    }
    return frames;
  }

  static List<Stamped> stampedBy(LongUnaryOperator clock, List<Stamped> frames) {
    return frames.stream().map(frame -> frame.at(clock.applyAsLong(frame.nanos()))).toList();
  }

  static List<Long> times(List<Stamped> frames) {
    return frames.stream().map(Stamped::nanos).toList();
  }

  static Path write(Path file, List<Stamped> frames) throws IOException {
    return Files.write(file, pcap(RADIOTAP, frames));
  }
}
