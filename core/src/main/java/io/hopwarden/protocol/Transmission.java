package io.hopwarden.protocol;

import io.hopwarden.capture.Frame;
import org.jspecify.annotations.Nullable;

/**
 * One thing that one transmitter sent, as one vantage point heard it. Whoever produces it refills
 * it, so copy what you keep. Whatever the input does not say stays unknown.
 */
public final class Transmission {
  /** The value of a number that the input does not give. */
  public static final int UNKNOWN = Integer.MIN_VALUE;

  /** The {@link #protocol} of an 802.11s path selection frame, beyond IP's numbers. */
  public static final int HWMP = 256;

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
    /** Nothing: a log says that the receiver got a packet whose receipt was {@code LATER}. */
    RECEPTION,
    /** Nothing: the sender's log says that a broken link or a full queue cost it this packet. */
    DISCARD,
    /**
     * Anything else, such as a beacon: only the link fields apply. A later 6LoWPAN fragment has its
     * offset too, and an 802.15.4 association gives the receiver {@code destination} as an address.
     */
    OTHER
  }

  /** Whether the receiver got it. */
  public enum Receipt {
    YES,
    NO,
    UNKNOWN,
    /** If it did, a {@link Kind#RECEPTION} follows. */
    LATER
  }

  /**
   * Whether it comes from a node's own log, which misses nothing that the node sends or is sent.
   */
  public enum Log {
    NONE,
    /** The log has lines missing, as after a filter, so its silence shows nothing. */
    PARTIAL,
    /** It is logged as it goes on the air, maybe after a long wait in a queue. */
    LINK,
    /** It is logged as the node routes it, so that a silent node has routed nothing. */
    ROUTER
  }

  /** Which way a packet travels in an RPL tree, by its own headers. */
  public enum Heading {
    UNKNOWN,
    UP,
    DOWN,
    /** A router has marked it as being in a loop or without a route, so the next may discard it. */
    ASTRAY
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

  /**
   * The link addresses between which a mesh forwards the frame below IP (802.11s, RFC 4944). They
   * apply only with a {@link #meshHopLimit}.
   */
  public Address meshSource = Address.NONE;

  public Address meshDestination = Address.NONE;
  public int meshHopLimit = UNKNOWN;

  /** The number that the mesh source gave the frame. */
  public int meshSequence = UNKNOWN;

  public Receipt receipt = Receipt.UNKNOWN;
  public Log log = Log.NONE;

  /** What wrote the log, if it is of a whole simulated run. */
  public @Nullable Simulation simulation;

  /** Whether it carries a network protocol that is not read. */
  public boolean foreign;

  /** The type of a routing message that a log names without giving its content. */
  public @Nullable Control control;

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

  /** An ICMPv6 message's type in the high byte, and its code in the low. */
  public int icmpType = UNKNOWN;

  public Heading heading = Heading.UNKNOWN;

  /** For an ICMP error, the destination of the packet that it quotes. */
  public Address refusedDestination = Address.NONE;

  /** Where the payload starts in {@code frame.bytes}: after the transport header and options. */
  public int payloadOffset;

  /** The payload's length according to the network layer, so without padding or FCS. */
  public int payloadLength;

  /** How much of the payload was captured. */
  public int payloadCaptured;

  /** Whether it is an 802.15.4 frame, whose repeats bear no mark and whose ACKs no address. */
  public boolean lowPower() {
    return sequenceBits == Byte.SIZE;
  }

  /** Becomes the same as the other, and shares its frame. */
  public void copyFrom(Transmission other) {
    frame = other.frame;
    timeNanos = other.timeNanos;
    vantage = other.vantage;
    kind = other.kind;
    sender = other.sender;
    receiver = other.receiver;
    bridgedIn = other.bridgedIn;
    bridgedOut = other.bridgedOut;
    meshSource = other.meshSource;
    meshDestination = other.meshDestination;
    meshHopLimit = other.meshHopLimit;
    meshSequence = other.meshSequence;
    receipt = other.receipt;
    log = other.log;
    simulation = other.simulation;
    foreign = other.foreign;
    control = other.control;
    sequence = other.sequence;
    sequenceBits = other.sequenceBits;
    sequenceCounter = other.sequenceCounter;
    retry = other.retry;
    powerDbm = other.powerDbm;
    transmitDbm = other.transmitDbm;
    rateKbps = other.rateKbps;
    airBytes = other.airBytes;
    channel = other.channel;
    source = other.source;
    destination = other.destination;
    hopLimit = other.hopLimit;
    protocol = other.protocol;
    packetId = other.packetId;
    fragmentOffset = other.fragmentOffset;
    moreFragments = other.moreFragments;
    sourcePort = other.sourcePort;
    destinationPort = other.destinationPort;
    transportNumber = other.transportNumber;
    icmpType = other.icmpType;
    heading = other.heading;
    refusedDestination = other.refusedDestination;
    payloadOffset = other.payloadOffset;
    payloadLength = other.payloadLength;
    payloadCaptured = other.payloadCaptured;
  }

  /** Forgets what the frame's own bytes say, and keeps what the radio measured. */
  public void clearLink() {
    receipt = Receipt.UNKNOWN;
    log = Log.NONE;
    control = null;
    sender = receiver = Address.NONE;
    sequence = UNKNOWN;
    sequenceBits = sequenceCounter = 0;
    retry = bridgedIn = bridgedOut = false;
    clearPacket();
  }

  /** Forgets what lies above the link layer. */
  public void clearPacket() {
    kind = Kind.OTHER;
    source = destination = refusedDestination = meshSource = meshDestination = Address.NONE;
    meshHopLimit = meshSequence = icmpType = UNKNOWN;
    heading = Heading.UNKNOWN;
    hopLimit = protocol = packetId = sourcePort = destinationPort = UNKNOWN;
    fragmentOffset = payloadOffset = payloadLength = payloadCaptured = 0;
    moreFragments = foreign = false;
    transportNumber = 0;
  }
}
