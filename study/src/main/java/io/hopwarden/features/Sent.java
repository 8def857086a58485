package io.hopwarden.features;

import io.hopwarden.protocol.Address;

/** One routing message, while further copies of it may still be heard. */
final class Sent {
  final long timeNanos;
  final Address receiver;
  final boolean broadcast;
  boolean request;
  boolean reply;
  double signalDbm = Double.NaN;
  double transmitDbm = Double.NaN;
  double powerDb = Double.NaN;

  // The sender's shares, up to and with this message.
  double requestShare;
  double replyShare;
  double broadcastShare;

  Sent(long timeNanos, Address receiver, boolean broadcast) {
    this.timeNanos = timeNanos;
    this.receiver = receiver;
    this.broadcast = broadcast;
  }
}
