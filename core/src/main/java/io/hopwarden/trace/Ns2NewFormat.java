package io.hopwarden.trace;

import static io.hopwarden.protocol.Transmission.UNKNOWN;

/**
 * Fields by tag, of which each is found by its rarest letter:
 *
 * <pre>
 * f -t 1.03 -Hs 3 -Hd 9 -Ni 3 -Nx 388.26 -Ny 364.85 -Nz 0.00 -Ne 9.37 -Nl RTR -Nw --- -Ma 13a
 *   -Md 3 -Ms 5 -Mt 800 -Is 5.0 -Id 9.0 -It tcp -Il 40 -If 0 -Ii 0 -Iv 29 -Pn tcp -Ps 0 ...
 * </pre>
 */
final class Ns2NewFormat extends Ns2Format {
  private int time;
  private int reason;
  private int rest;
  private boolean atMac;

  Ns2NewFormat(Fields line, Event event) {
    super(line, event);
  }

  @Override
  long layer() {
    time = line.at;
    long layer = line.after('l').word();
    line.require(line.take(" -Nw"));
    reason = line.at;
    return layer;
  }

  @Override
  boolean addresses(boolean atMac) {
    if (!line.find("Is ")) {
      return false;
    }
    this.atMac = atMac;
    event.source = (int) line.integer();
    event.sourcePort = (int) line.after('.').integer();
    event.destination = (int) line.after('d').integer();
    event.destinationPort = (int) line.after('.').integer();
    return true;
  }

  @Override
  long packet() {
    long type = line.after('t').word();
    event.payloadBytes = (int) line.after('l').integer();
    event.id = line.after('i').integer();
    event.hopLimit = (int) line.after('v').integer();
    rest = line.at;
    line.at = atMac ? reason : time;
    event.nextHop = (int) (atMac ? line.after("Md ").hex() : line.after('d').integer());
    // A next hop that is not yet known is -2.
    event.nextHop = Math.max(Event.ALL, event.nextHop);
    line.at = rest;
    return type;
  }

  @Override
  int hops() {
    return line.find("Pf ") ? (int) line.integer() : UNKNOWN;
  }

  @Override
  int messageType() {
    return line.find("Pt 0x") ? (int) line.hex() : 0;
  }

  @Override
  Fields next() {
    return line.after('P').after(' ');
  }

  @Override
  int node() {
    return (int) line.after('i').integer();
  }

  @Override
  long nanojoules() {
    return line.after('e').nanos();
  }
}
