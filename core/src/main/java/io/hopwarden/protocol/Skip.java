package io.hopwarden.protocol;

/** Why a frame, or the packet inside it, was not decoded. */
public enum Skip {
  /** Its link type is not one that is read. */
  LINK_TYPE,
  /** The radio marked it as damaged, or its FCS is wrong. */
  BAD_FCS,
  /** Its IPv4 header checksum is wrong. */
  BAD_IP_CHECKSUM,
  /** It ends inside a link or network header. */
  TOO_SHORT,
  /** A header holds a value that its specification forbids. */
  MALFORMED,
  /** It is a link control frame other than a positive ACK and RTS, or never left its host. */
  IRRELEVANT,
  /** It is a piece of a fragmented 802.11 frame, other than the first. */
  LINK_FRAGMENT,
  /** It carries neither IP nor ARP. */
  NETWORK_PROTOCOL
}
