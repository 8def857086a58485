package io.hopwarden.protocol;

import io.hopwarden.capture.Frame;

/**
 * One thing that one transmitter sent, as one vantage point heard it. Whoever produces it refills
 * it, so copy what you keep. Whatever the input does not say stays unknown.
 */
public final class Transmission {
  /** The value of a number that the input does not give. */
  public static final int UNKNOWN = Integer.MIN_VALUE;

  /** What was sent. */
  public enum Kind {
    /** A network packet: all fields apply. */
    PACKET,
    /** An ARP request or neighbour solicitation: {@code source} asks for {@code destination}. */
    ADDRESS_QUERY,
    /** An ARP reply or neighbour advertisement: the sender answers for {@code source}. */
    ADDRESS_ANSWER,
    /** A link acknowledgement, which may name only its receiver. */
    ACK,
    /** A request for the medium (RTS): the sender has something queued for the receiver. */
    REQUEST_TO_SEND,
    /** A data frame under link-layer encryption: only the link fields apply. */
    ENCRYPTED,
    /** Anything else, such as a beacon: only the link fields apply. */
    OTHER
  }

  /** Whether the receiver got it. */
  public enum Receipt {
    YES,
    NO,
    UNKNOWN
  }

  /** Where it was read, for evidence. */
  public Frame frame = new Frame();

  /** Nanoseconds on the first input's clock. */
  public long timeNanos;

  /** Which sniffer or interface heard it: small numbers from 0, in order of appearance. */
  public int vantage;

  public Kind kind = Kind.OTHER;

  /** The link address of the transmitter of this hop. */
  public Address sender = Address.NONE;

  /** The link address of the receiver of this hop; a group address for a broadcast. */
  public Address receiver = Address.NONE;

  /**
   * Whether the sender passes on, as a bridge, a frame from another station (802.11 SA is not TA).
   */
  public boolean bridgedIn;

  /**
   * Whether the receiver is to pass the frame on, as a bridge, to another station (DA is not RA).
   */
  public boolean bridgedOut;

  public Receipt receipt = Receipt.UNKNOWN;

  /** The MAC sequence number. */
  public int sequence = UNKNOWN;

  /** The width of {@link #sequence} in bits. */
  public int sequenceBits;

  /**
   * Which of the sender's counters gave {@link #sequence}: 0 is the one shared by all receivers;
   * any other value counts per receiver, as 802.11 does for unicast QoS data (1 + TID).
   */
  public int sequenceCounter;

  public boolean retry;

  /** Received signal strength. */
  public int powerDbm = UNKNOWN;

  /** The power that it was sent with, which as a rule only its sender's own capture gives. */
  public int transmitDbm = UNKNOWN;

  /** The bit rate of an 802.11a, b or g frame. */
  public int rateKbps = UNKNOWN;

  /** The frame's length on the air, from its MAC header to its FCS, where the rate is known. */
  public int airBytes;

  /** Tells media apart: the radio frequency in MHz, or the VLAN id. */
  public int channel = UNKNOWN;

  /** The network address that the packet comes from. */
  public Address source = Address.NONE;

  /** The network address that the packet is for. */
  public Address destination = Address.NONE;

  /** TTL or hop limit. */
  public int hopLimit = UNKNOWN;

  /** The IP protocol number of the transport, after any extension headers. */
  public int protocol = UNKNOWN;

  /** The IPv4 identification, or that of an IPv6 fragment header. */
  public int packetId = UNKNOWN;

  /** Where this fragment starts in its datagram, in bytes. Past 0 there is no transport header. */
  public int fragmentOffset;

  public boolean moreFragments;

  /** UDP or TCP ports. */
  public int sourcePort = UNKNOWN;

  public int destinationPort = UNKNOWN;

  /**
   * Transport fields that number a packet and survive a hop, else 0: TCP's sequence number in the
   * high half and its acknowledgement number in the low; an ICMP echo's type and sequence number.
   */
  public long transportNumber;

  /** For an ICMP error, the destination of the packet that it quotes. */
  public Address refusedDestination = Address.NONE;

  /** Where the payload starts in {@code frame.bytes}: after the transport header and options. */
  public int payloadOffset;

  /** The payload's length according to the network layer, so without padding or FCS. */
  public int payloadLength;

  /** How much of the payload was captured. */
  public int payloadCaptured;

  /** Forgets what the frame's own bytes say, and keeps what the radio measured. */
  public void clearLink() {
    receipt = Receipt.UNKNOWN;
    sender = receiver = Address.NONE;
    sequence = UNKNOWN;
    sequenceBits = sequenceCounter = 0;
    retry = bridgedIn = bridgedOut = false;
    clearPacket();
  }

  /** Forgets what lies above the link layer. */
  public void clearPacket() {
    kind = Kind.OTHER;
    source = destination = refusedDestination = Address.NONE;
    hopLimit = protocol = packetId = sourcePort = destinationPort = UNKNOWN;
    fragmentOffset = payloadOffset = payloadLength = payloadCaptured = 0;
    moreFragments = false;
    transportNumber = 0;
  }
}
