package io.hopwarden.sim.tap;

import io.hopwarden.input.FrameDecoder;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.protocol.Vantage;
import io.hopwarden.sim.radio.Radio;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Everyone who listens to a run. Without any, no frame is ever turned into bytes. */
public final class Taps {
  private final Recorder recorder = new Recorder();
  private final List<Runnable> endings = new ArrayList<>();
  private final int nodes;

  /** The radios after this many are sniffers. */
  public Taps(int nodes) {
    this.nodes = nodes;
  }

  public void write(List<Radio> radios, Path folder) {
    for (Radio radio : radios) {
      var file = new PcapFile(folder.resolve(fileName(radio)), radios.size());
      recorder.record(radio, fileName(radio), file::add);
      endings.add(file::flush);
    }
  }

  /** The sink gets what reading these radios' files would give it. */
  public void feed(List<Radio> radios, TransmissionSink sink) {
    var decoder = new FrameDecoder(sink::accept);
    long[] lastNanos = {0};
    for (int i = 0; i < radios.size(); i++) {
      var vantage = new Vantage(i);
      recorder.record(
          radios.get(i),
          fileName(radios.get(i)),
          frame -> {
            lastNanos[0] = frame.stampNanos;
            decoder.decode(frame, frame.stampNanos, vantage);
          });
    }
    endings.add(() -> sink.advanceTo(lastNanos[0]));
  }

  public void end() {
    endings.forEach(Runnable::run);
  }

  private String fileName(Radio radio) {
    return (radio.index < nodes ? "node-" + radio.index : "sniffer-" + (radio.index - nodes + 1))
        + ".pcap";
  }
}
