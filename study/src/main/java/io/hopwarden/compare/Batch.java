package io.hopwarden.compare;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.Arrays;

/** A recording of what a sink was told, short enough to stay in the processor's cache. */
final class Batch implements TransmissionSink {
  private static final int SIZE = 1024;
  private static final int BYTES = 256 << 10;

  private enum Event {
    TRANSMISSION,
    ADVANCE,
    INTERRUPTION
  }

  private final Event[] events = new Event[SIZE];
  private final Transmission[] slots = new Transmission[SIZE];
  private byte[] bytes = new byte[2 * BYTES];
  private int count;
  private int used;

  Batch() {
    Arrays.setAll(slots, i -> new Transmission());
  }

  @Override
  public void accept(Transmission transmission) {
    Transmission copy = next(Event.TRANSMISSION);
    copy(transmission, copy);
    copy(transmission.frame, copy.frame);
    copy.payloadOffset = transmission.payloadOffset - transmission.frame.offset + copy.frame.offset;
  }

  @Override
  public void advanceTo(long timeNanos) {
    next(Event.ADVANCE).timeNanos = timeNanos;
  }

  @Override
  public void interrupt() {
    next(Event.INTERRUPTION);
  }

  boolean full() {
    return count == SIZE || used >= BYTES;
  }

  void play(TransmissionSink sink) {
    for (int i = 0; i < count; i++) {
      switch (events[i]) {
        case TRANSMISSION -> sink.accept(slots[i]);
        case ADVANCE -> sink.advanceTo(slots[i].timeNanos);
        case INTERRUPTION -> sink.interrupt();
      }
    }
  }

  void clear() {
    count = used = 0;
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

  private static void copy(Transmission from, Transmission to) {
    to.timeNanos = from.timeNanos;
    to.vantage = from.vantage;
    to.kind = from.kind;
    to.sender = from.sender;
    to.receiver = from.receiver;
    to.bridgedIn = from.bridgedIn;
    to.bridgedOut = from.bridgedOut;
    to.receipt = from.receipt;
    to.sequence = from.sequence;
    to.sequenceBits = from.sequenceBits;
    to.sequenceCounter = from.sequenceCounter;
    to.retry = from.retry;
    to.powerDbm = from.powerDbm;
    to.transmitDbm = from.transmitDbm;
    to.rateKbps = from.rateKbps;
    to.airBytes = from.airBytes;
    to.channel = from.channel;
    to.source = from.source;
    to.destination = from.destination;
    to.hopLimit = from.hopLimit;
    to.protocol = from.protocol;
    to.packetId = from.packetId;
    to.fragmentOffset = from.fragmentOffset;
    to.moreFragments = from.moreFragments;
    to.sourcePort = from.sourcePort;
    to.destinationPort = from.destinationPort;
    to.transportNumber = from.transportNumber;
    to.refusedDestination = from.refusedDestination;
    to.payloadLength = from.payloadLength;
    to.payloadCaptured = from.payloadCaptured;
  }
}
