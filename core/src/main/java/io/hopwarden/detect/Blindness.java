package io.hopwarden.detect;

/** Why a node could not be judged. */
public enum Blindness {
  NEVER_HEARD("never heard transmitting", "put a sniffer within its range"),
  BARELY_HEARD("heard too rarely", "put a sniffer closer to it, or capture for longer"),
  FEEDERS_UNHEARD(
      "the nodes that hand it packets are not heard", "put a sniffer within their range too"),
  NOT_OVERHEARD(
      "its traffic to others cannot be overheard from here",
      "capture in monitor mode, or on it and its neighbours together while they ping across it"),
  OTHER_LINK("forwards over a link that was not captured", "capture its other interfaces too"),
  NO_LINK_ADDRESSES(
      "the capture does not say who handed packets to whom", "capture with link-layer headers"),
  ENCRYPTED(
      "its frames are encrypted",
      "decrypt the capture as docs/inputs.md shows, or capture on the routers themselves"),
  FOREIGN_PROTOCOL(
      "its packets are of a protocol that is not read, such as Zigbee",
      "capture where they are IPv4, IPv6 or 6LoWPAN"),
  LINES_MISSING(
      "the trace lacks the lines that say what it did with packets", "give the whole trace"),
  NOTHING_TO_RELAY("was handed too little to relay", "capture while traffic crosses it"),
  NO_DISCOVERY(
      "sent too few AODV messages for this method", "use another method, or capture for longer"),
  EXCUSED("trouble in the network explains what it did not send on", "capture for longer");

  private final String reason;
  private final String advice;

  Blindness(String reason, String advice) {
    this.reason = reason;
    this.advice = advice;
  }

  /** The cause, as a phrase about one node. */
  public String reason() {
    return reason;
  }

  /** What would let the node be judged. */
  public String advice() {
    return advice;
  }
}
