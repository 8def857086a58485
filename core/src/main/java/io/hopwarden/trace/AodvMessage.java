package io.hopwarden.trace;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.Transmission;
import java.nio.ByteBuffer;

/** The AODV message that a line describes, in the bytes of RFC 3561, sections 5.1 to 5.3. */
final class AodvMessage {
  static final int PORT = 654;
  static final int UDP = 17;

  /** For a line that gives no hop count: more than one, which claims no neighbour. */
  static final int SOME_HOPS = 2;

  private static final int REQUEST = 1 << 24;
  private static final int REPLY = 2 << 24;
  private static final int ERROR = 3 << 24;
  private static final int UNKNOWN_SEQUENCE = 0x08 << 16;
  private static final int MOST_COUNTED = 255;

  private final ByteBuffer message = ByteBuffer.allocate(4 + MOST_COUNTED * 8);
  private final Frame carrier = new Frame();

  /** {@code wanted} is the destination's sequence number, or 0 if none is known. */
  void request(long hops, int destination, int wanted, int origin, int originSequence) {
    message.clear().putInt(REQUEST | (wanted == 0 ? UNKNOWN_SEQUENCE : 0) | count(hops)).putInt(0);
    message.putInt(destination).putInt(wanted).putInt(origin).putInt(originSequence);
  }

  /** One that is broadcast is a {@link Control#HELLO}. */
  void reply(long hops, int destination, int sequence, int origin, long lifetimeMillis) {
    message.clear().putInt(REPLY | count(hops));
    message.putInt(destination).putInt(sequence).putInt(origin).putInt((int) lifetimeMillis);
  }

  /** Starts an error about so many destinations. Any that are not added may be any at all. */
  void error(long destinations) {
    message.clear().putInt(ERROR | count(destinations));
  }

  void unreachable(int destination, int sequence) {
    if (message.hasRemaining()) {
      message.putInt(destination).putInt(sequence);
    }
  }

  /** A message that says nothing of routes. */
  void other() {
    message.clear();
  }

  boolean isRequest() {
    return message.position() > 0 && message.get(0) == REQUEST >> 24;
  }

  /** Makes it the payload of a transmission, behind a copy of the line. */
  void attach(Transmission heard) {
    Frame line = heard.frame;
    int length = message.position();
    if (carrier.bytes.length < line.length + length) {
      carrier.bytes = new byte[2 * (line.length + length)];
    }
    System.arraycopy(line.bytes, line.offset, carrier.bytes, 0, line.length);
    System.arraycopy(message.array(), 0, carrier.bytes, line.length, length);
    carrier.file = line.file;
    carrier.number = line.number;
    carrier.stampNanos = line.stampNanos;
    carrier.linkType = line.linkType;
    carrier.length = line.length + length;
    carrier.originalLength = line.length;
    heard.frame = carrier;
    heard.protocol = UDP;
    heard.sourcePort = heard.destinationPort = PORT;
    heard.payloadOffset = line.length;
    heard.payloadLength = heard.payloadCaptured = length;
  }

  private static int count(long number) {
    return (int) Math.max(0, Math.min(MOST_COUNTED, number));
  }
}
