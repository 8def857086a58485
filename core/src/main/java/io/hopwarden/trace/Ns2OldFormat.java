package io.hopwarden.trace;

import static io.hopwarden.protocol.Transmission.UNKNOWN;

/**
 * Fields by position, with link addresses in hexadecimal:
 *
 * <pre>
 * f 1.04 _1_ RTR --- 7 cbr 1020 [13a 1 0 800] ------- [0:0 3:0 29 2] [0] 1 0
 * s 1.01 _5_ RTR --- 0 AODV 44 [0 0 0 0] ------- [5:255 0:255 30 2] [0x4 1 [3 10] 10.0] (REPLY)
 * </pre>
 */
final class Ns2OldFormat extends Ns2Format {
  private int reason;
  private int rest;

  Ns2OldFormat(Fields line, Event event) {
    super(line, event);
  }

  @Override
  long layer() {
    if (!line.take(' ') || !line.after(' ').take('_')) {
      return WIRED;
    }
    long layer = line.after(' ').word();
    reason = line.at;
    return layer;
  }

  @Override
  boolean addresses(boolean atMac) {
    int link = line.after('[').at;
    // The energy may come first, and ARP's fields stand in the IP header's place.
    do {
      if (!line.find("[")) {
        return false;
      }
    } while (line.peek() > '9');
    event.source = (int) line.integer();
    event.sourcePort = (int) line.after(':').integer();
    event.destination = (int) line.integer();
    event.destinationPort = (int) line.after(':').integer();
    rest = line.at;
    if (atMac) {
      line.at = link;
      event.nextHop = (int) line.after(' ').hex();
    } else {
      line.integer();
      event.nextHop = (int) line.integer();
    }
    return true;
  }

  @Override
  long packet() {
    line.at = reason;
    line.word();
    event.id = line.integer();
    long type = line.word();
    event.payloadBytes = (int) line.integer();
    line.at = rest;
    event.hopLimit = (int) line.integer();
    line.after(']');
    return type;
  }

  @Override
  int hops() {
    return line.take(" [") && line.find("] ") && Character.isDigit(line.peek())
        ? (int) line.integer()
        : UNKNOWN;
  }

  @Override
  int messageType() {
    return line.take(" [0x") ? (int) line.hex() : 0;
  }

  @Override
  Fields next() {
    line.take(']');
    line.skipSpaces().take('[');
    return line;
  }

  @Override
  int node() {
    return (int) line.after('_').integer();
  }

  @Override
  long nanojoules() {
    return line.after(']').take(" [energy ") ? Math.max(0, line.nanos()) : -1;
  }
}
