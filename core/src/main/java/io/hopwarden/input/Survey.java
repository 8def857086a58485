package io.hopwarden.input;

import io.hopwarden.capture.CaptureReader;
import io.hopwarden.capture.InputException;
import io.hopwarden.input.Sample.Sighting;
import io.hopwarden.input.Stretch.Ground;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Vantage;
import io.hopwarden.trace.Trace;
import java.util.ArrayList;
import java.util.List;

/** A first pass over several files, which learns how they fit together before they are merged. */
final class Survey {
  private static final int FRAME_SAMPLE = 1 << 16;
  private static final int SLOT_SAMPLE = 1 << 13;

  /** Later stretches of a file keep the clock of the last one that is aligned. */
  private static final int MAX_STRETCHES = 64;

  private final FrameDecoder decoder = new FrameDecoder(this::sample);
  private final List<Stretch> stretches = new ArrayList<>();
  private final Sample frames;
  private final Sample slots;

  Survey(int files) {
    frames = new Sample(FRAME_SAMPLE, files);
    slots = new Sample(SLOT_SAMPLE, files);
  }

  /** Reads a file to its end and gives its source its stretches. */
  void read(Source source, CaptureReader reader) throws InputException {
    var stamps = new Stamps();
    var vantage = new Vantage(0);
    while (reader.next()) {
      long stamp = stamps.follow(reader.frame().stampNanos);
      if (stamps.stretch() == MAX_STRETCHES) {
        break;
      }
      if (stamps.stretch() == source.stretches.size()) {
        beginStretch(source, stamp);
      }
      current().lastStamp = Math.max(current().lastStamp, stamp);
      if (reader instanceof Trace trace) {
        trace.emit(stamp, vantage.id, this::sample);
      } else {
        decoder.decode(reader.frame(), stamp, vantage);
      }
    }
    frames.endFile();
    slots.endFile();
  }

  /** Puts the sources that were read on one clock, or refuses them as one run. */
  void conclude(List<Source> sources, Notes notes) throws InputException {
    Rotation.link(sources);
    List<Stretch> roots = Alignment.align(stretches, frames);
    Contradictions.refuse(slots);
    Rotation.shareVantages(sources);
    notes.aligned(stretches, roots);
    notes.apart(stretches);
  }

  private Stretch current() {
    return stretches.get(stretches.size() - 1);
  }

  private void beginStretch(Source source, long stamp) {
    var stretch = new Stretch(stretches.size(), source, stamp);
    if (!source.stretches.isEmpty()) {
      long setBack = Math.max(0, current().lastStamp - stamp);
      stretch.link(current(), new Clock(stamp, setBack, 0), Ground.SUCCESSION, 0);
    }
    source.stretches.add(stretch);
    stretches.add(stretch);
  }

  private void sample(Transmission heard) {
    if (heard.sender.known()) {
      current().source.senders.add(heard.sender);
    }
    if (!Fingerprint.isDistinctive(heard, decoder.nonce())) {
      return;
    }
    long slot = Fingerprint.slot(heard);
    long headers = Fingerprint.headers(heard);
    offer(frames, Fingerprint.whole(heard, slot, headers, decoder.nonce()), heard, headers);
    if (heard.kind == Transmission.Kind.PACKET && heard.sequence != Transmission.UNKNOWN) {
      offer(slots, Fingerprint.mix(slot, heard.channel), heard, headers);
    }
  }

  private void offer(Sample sample, long key, Transmission heard, long headers) {
    if (sample.wants(key)) {
      boolean received = heard.powerDbm != Transmission.UNKNOWN;
      int sender = heard.sender.hashCode();
      sample.add(new Sighting(key, current(), heard.timeNanos, sender, (int) headers, received));
    }
  }
}
