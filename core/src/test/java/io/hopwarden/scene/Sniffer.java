package io.hopwarden.scene;

import io.hopwarden.capture.Frame;
import io.hopwarden.detect.Analysis;
import io.hopwarden.detect.Ledger;
import io.hopwarden.detect.Settings;
import io.hopwarden.input.FrameDecoder;
import java.util.function.Consumer;

/** Decodes frames as they are sent, and pushes them into an analysis. */
public final class Sniffer implements Consumer<Air.Sent> {
  private final Frame frame = new Frame();
  private final Analysis analysis;
  private final FrameDecoder decoder;

  public Sniffer(Link link, Settings settings) {
    frame.linkType = link.type;
    analysis = new Analysis(settings);
    decoder = new FrameDecoder(analysis::accept);
  }

  @Override
  public void accept(Air.Sent sent) {
    frame.number++;
    frame.stampNanos = sent.frame().nanos();
    frame.bytes = sent.frame().bytes();
    frame.length = frame.bytes.length;
    frame.originalLength = sent.frame().originalLength();
    decoder.decode(frame);
  }

  public Ledger ledger() {
    return analysis.ledger();
  }

  public Verdicts verdicts() {
    return new Verdicts(analysis.nodes());
  }
}
