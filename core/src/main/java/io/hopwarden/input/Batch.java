package io.hopwarden.input;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.Arrays;

/** A recording of what a sink was told, short enough to stay in the processor's cache. */
public final class Batch implements TransmissionSink {
  private static final int SIZE = 1024;
  private static final int BYTES = 256 << 10;

  enum Event {
    TRANSMISSION,
    ADVANCE,
    INTERRUPTION
  }

  private final Event[] events = new Event[SIZE];
  private final Transmission[] slots = new Transmission[SIZE];
  private byte[] bytes = new byte[2 * BYTES];
  private int count;
  private int used;

  /** Its size once the writer has moved on, which the next flush shows to the reader. */
  int sealed = -1;

  public Batch() {
    Arrays.setAll(slots, i -> new Transmission());
  }

  @Override
  public void accept(Transmission transmission) {
    Transmission copy = next(Event.TRANSMISSION);
    Frame frame = copy.frame;
    copy.copyFrom(transmission);
    copy.frame = frame;
    copy(transmission.frame, frame);
    copy.payloadOffset += copy.payloadOffset == 0 ? 0 : frame.offset - transmission.frame.offset;
  }

  @Override
  public void advanceTo(long timeNanos) {
    next(Event.ADVANCE).timeNanos = timeNanos;
  }

  @Override
  public void interrupt() {
    next(Event.INTERRUPTION);
  }

  public boolean full() {
    return count == SIZE || used >= BYTES;
  }

  /** Tells a sink the same, in the same order. */
  public void play(TransmissionSink sink) {
    play(sink, 0, count);
  }

  void play(TransmissionSink sink, int from, int to) {
    for (int i = from; i < to; i++) {
      switch (events[i]) {
        case TRANSMISSION -> sink.accept(slots[i]);
        case ADVANCE -> sink.advanceTo(slots[i].timeNanos);
        case INTERRUPTION -> sink.interrupt();
      }
    }
  }

  int size() {
    return count;
  }

  Event event(int index) {
    return events[index];
  }

  /** Of an advance it holds only the time, and of an interruption nothing. */
  Transmission slot(int index) {
    return slots[index];
  }

  public void clear() {
    count = used = 0;
    sealed = -1;
  }

  private Transmission next(Event event) {
    events[count] = event;
    return slots[count++];
  }

  private void copy(Frame from, Frame to) {
    if (used + from.length > bytes.length) {
      bytes = new byte[BYTES + from.length];
    }
    System.arraycopy(from.bytes, from.offset, bytes, used, from.length);
    to.bytes = bytes;
    to.offset = used;
    used += from.length;
    to.file = from.file;
    to.number = from.number;
    to.interfaceId = from.interfaceId;
    to.stampNanos = from.stampNanos;
    to.linkType = from.linkType;
    to.length = from.length;
    to.originalLength = from.originalLength;
  }
}
