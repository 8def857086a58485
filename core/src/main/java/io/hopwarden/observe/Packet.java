package io.hopwarden.observe;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;

/** A copy of a packet as it was heard once, to recognise it again and to show it as evidence. */
public final class Packet {
  final long key;
  final Address source;
  final int hopLimit;
  final int channel;
  final long timeNanos;

  /** Whether its headers alone tell it from the next packet of its flow. */
  final boolean numbered;

  final int ports;
  final int payloadLength;

  /** The transport protocol and the lower port, which is the server's as a rule. */
  final int service;

  /** NAT rewrites the header that an ICMP error quotes. */
  private final boolean quotes;

  private final long numbers;
  private final String file;
  private final long number;
  private final int linkType;
  private final int originalLength;
  private final byte[] bytes;
  private final int payloadOffset;

  private final int payloadCaptured;

  public Packet(Transmission heard) {
    key = key(heard);
    source = heard.source;
    hopLimit = heard.hopLimit;
    channel = heard.channel;
    timeNanos = heard.timeNanos;
    numbered = heard.packetId > 0;
    ports = ports(heard);
    service =
        heard.protocol << Character.SIZE
            | Math.max(0, Math.min(heard.sourcePort, heard.destinationPort));
    quotes = heard.refusedDestination.known();
    numbers = mix(heard.transportNumber, heard.packetId);
    file = heard.frame.file;
    number = heard.frame.number;
    linkType = heard.frame.linkType;
    originalLength = heard.frame.originalLength;
    int start = heard.frame.offset;
    bytes = Arrays.copyOfRange(heard.frame.bytes, start, start + heard.frame.length);
    payloadOffset = heard.payloadCaptured == 0 ? 0 : heard.payloadOffset - start;
    payloadLength = heard.payloadLength;
    payloadCaptured = heard.payloadCaptured;
  }

  /** The header fields that survive a hop, even one through NAT. */
  static long key(Transmission heard) {
    long hash = mix(heard.destination.fold(), heard.transportNumber);
    // Motes send the same readings, compress prefixes away and have no NAT; nor has a link layer.
    if (heard.lowPower() || heard.source.kind() == Address.Kind.MAC) {
      hash = mix(mix(heard.destination.low(), heard.transportNumber), heard.source.low());
    }
    return mix(hash, (long) heard.packetId << 32 ^ heard.fragmentOffset << 8 ^ heard.protocol);
  }

  /** Of the captured payload. */
  static long digest(Transmission heard) {
    var digest = new CRC32C();
    digest.update(
        heard.frame.bytes,
        heard.payloadCaptured == 0 ? 0 : heard.payloadOffset,
        heard.payloadCaptured);
    return digest.getValue();
  }

  static long mix(long hash, long value) {
    long product = hash * 0x9e3779b97f4a7c15L;
    return (product ^ product >>> 29) + value;
  }

  private static int ports(Transmission heard) {
    return heard.sourcePort << 16 ^ heard.destinationPort;
  }

  boolean sameFlow(Transmission heard) {
    return source.equals(heard.source) && ports == ports(heard);
  }

  /** Compares what was captured of both. A relay may cut a packet into fragments or segments. */
  boolean sameContent(Transmission heard) {
    int common = Math.min(payloadCaptured, heard.payloadCaptured);
    int theirs = common == 0 ? 0 : heard.payloadOffset;
    boolean recut = heard.moreFragments || heard.transportNumber != 0;
    return quotes
        || ((payloadLength == heard.payloadLength || recut)
            && Arrays.equals(
                bytes,
                payloadOffset,
                payloadOffset + common,
                heard.frame.bytes,
                theirs,
                theirs + common));
  }

  /** Whether two sniffers with different snap lengths may have given us one frame twice. */
  boolean mayBeCopyOf(Packet other) {
    return payloadCaptured != other.payloadCaptured;
  }

  /** Tells it from other packets by its numbers and content, whatever its addresses. */
  long mark() {
    var digest = new CRC32C();
    digest.update(bytes, payloadOffset, quotes ? 0 : payloadCaptured);
    return mix(numbers, digest.getValue());
  }

  int size() {
    return bytes.length;
  }

  public long timeNanos() {
    return timeNanos;
  }

  public Exhibit exhibit(String comment) {
    ByteBuffer view = ByteBuffer.wrap(bytes).asReadOnlyBuffer();
    return new Exhibit(file, number, timeNanos, linkType, originalLength, view, comment);
  }
}
