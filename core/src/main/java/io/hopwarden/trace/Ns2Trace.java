package io.hopwarden.trace;

import static io.hopwarden.protocol.Transmission.UNKNOWN;
import static io.hopwarden.trace.Fields.word;

import io.hopwarden.capture.InputException;
import io.hopwarden.capture.Lines;
import io.hopwarden.protocol.Simulation;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Log;
import io.hopwarden.trace.Event.Action;
import io.hopwarden.trace.Event.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A wireless trace of ns-2 (its manual, section 16.1). Packets are followed at the router layer,
 * where a line shows a packet sent on even if it then waits in a queue; failing that, at the MAC.
 */
final class Ns2Trace extends Trace {
  private static final long AGENT = word("AGT");
  private static final long ROUTER = word("RTR");
  private static final long MAC = word("MAC");

  /** Link break, no route, full queue, too long in a queue, no answer to ARP, out of energy. */
  private static final long[] EXCUSES = {
    word("CBK"), word("NRTE"), word("IFQ"), word("TOUT"), word("ARP"), word("SAL"), word("DEP")
  };

  private static final long QUEUE = word("IFQ");
  private static final long TCP = word("tcp");
  private static final long TCP_ACK = word("ack");
  private static final int TCP_IP_HEADERS = 40;
  private static final int ROUTING_PORT = 255;

  /** DSDV keeps 5 packets that wait for a route; AODV (RTQ_MAX_LEN) and DSR keep 64. */
  static final Simulation AT_ROUTER = new Simulation(5, 64);

  /** Before the MAC lies the interface queue too, for which scripts give 50 as a rule. */
  private static final Simulation AT_MAC = new Simulation(5, 64 + 50);

  private static final int FIRST_CHECKED = 1000;
  private static final int THEN_ONE_IN = 64;

  // The steps of a hierarchical address, by default.
  private static final int CLUSTER = 1 << 11;
  private static final int DOMAIN = 1 << 22;

  private final Journal journal = new Journal();
  private final Event event = journal.event;
  private final Omissions omissions = journal.omissions;
  private final Ns2Format oldFormat = new Ns2OldFormat(line, event);
  private final Ns2Format newFormat = new Ns2NewFormat(line, event);
  private Ns2Format format = oldFormat;
  private boolean routersLogged;
  private boolean hopsLogged;
  private long messagesHeard;

  Ns2Trace(Lines text) {
    super(text);
  }

  @Override
  public String format() {
    return "ns-2 trace, " + (format == newFormat ? "new" : "old") + " format";
  }

  @Override
  public boolean isWholeRun() {
    return true;
  }

  @Override
  public List<String> notes() {
    var notes = new ArrayList<>(super.notes());
    if (!hopsLogged) {
      notes.add("no line shows a packet crossing a link; run ns-2 with -routerTrace ON");
    } else {
      notes.addAll(omissions.notes());
    }
    return notes;
  }

  @Override
  public void emit(long timeNanos, int vantage, Consumer<Transmission> out) {
    journal.emit(frame(), timeNanos, out, telemetry);
  }

  @Override
  protected boolean parse(byte[] bytes, int start, int end) throws InputException {
    if (unfinished()) {
      return cut();
    }
    int verb = bytes[start];
    if (verb == 'N' ? telemetry == null : !isPacket(verb)) {
      return false;
    }
    if (verb == 'r' && endsInMessageType(bytes, start, end) && !worthReading(bytes[end - 2])) {
      return false;
    }
    line.reset(bytes, start + 1, end);
    if (verb == 'N') {
      long time = line.after("-t").nanos();
      event.action = Action.NONE;
      event.node = (int) line.after("-n").integer();
      event.nanojoules = Math.max(0, line.after("-e").nanos());
      return accept(time);
    }
    Ns2Format dialect = line.take(" -t ") ? newFormat : oldFormat;
    int time = line.at;
    long layer = dialect.layer();
    if (layer == Ns2Format.WIRED) {
      return false;
    }
    format = dialect;
    event.action = action(verb, layer);
    if (event.action != Action.NONE && !packet(layer, time)) {
      event.action = Action.NONE;
    }
    if (event.action == Action.NONE && telemetry == null && !line.failed()) {
      return false;
    }
    line.at = time;
    long stamp = line.nanos();
    event.node = format.node();
    event.nanojoules = telemetry == null ? -1 : format.nanojoules();
    if (!accept(stamp)) {
      return false;
    }
    checkAddress(layer);
    hopsLogged |= event.action == Action.SENT;
    return event.action != Action.NONE || event.nanojoules >= 0;
  }

  /** Most lines say that an AODV message was heard, and end like "(REQUEST)" or "REQUEST ". */
  private static boolean endsInMessageType(byte[] bytes, int start, int end) {
    return end - start > 1 && bytes[end - 2] >= 'A' && bytes[end - 2] <= 'Z';
  }

  /** Every reply is checked for a line that shows it sent, and so is a sample of the rest. */
  private boolean worthReading(byte lastLetter) {
    return telemetry != null
        || lastLetter == 'Y'
        || ++messagesHeard < FIRST_CHECKED
        || messagesHeard % THEN_ONE_IN == 0;
  }

  private static boolean isPacket(int verb) {
    return verb == 'r' || verb == 's' || verb == 'f' || verb == 'D' || verb == 'd';
  }

  /** A router's line always comes before the MAC's lines for the same packet. */
  private Action action(int verb, long layer) {
    if (verb == 'D' || verb == 'd') {
      omissions.dropped();
      long reason = line.word();
      boolean excused = layer == QUEUE;
      for (long excuse : EXCUSES) {
        excused |= reason == excuse;
      }
      return excused ? Action.DISCARDED : Action.NONE;
    }
    routersLogged |= layer == ROUTER;
    if (layer == AGENT || verb == 'f') {
      omissions.onward();
    }
    if (layer == AGENT) {
      return verb == 'r' ? Action.RECEIVED : telemetry == null ? Action.NONE : Action.MADE;
    }
    if (layer == ROUTER || (layer == MAC && !routersLogged)) {
      return verb == 'r' ? Action.RECEIVED : Action.SENT;
    }
    return Action.NONE;
  }

  /** Reads the packet, if what was done with it says anything. */
  private boolean packet(long layer, int time) {
    boolean sent = event.action == Action.SENT;
    if (!format.addresses(layer == MAC)) {
      return false;
    }
    boolean routing = event.destinationPort == ROUTING_PORT;
    if (!sent && (routing ? event.action != Action.RECEIVED : event.destination == Event.ALL)) {
      return false;
    }
    long type = format.packet();
    if (routing && !sent) {
      checkMessage(time);
      return false;
    }
    event.log = routersLogged ? Log.ROUTER : Log.LINK;
    event.simulation = routersLogged ? AT_ROUTER : AT_MAC;
    event.nextHop = event.destination == Event.ALL && layer != MAC ? Event.ALL : event.nextHop;
    event.hops = layer == AGENT && telemetry != null ? format.hops() : UNKNOWN;
    if (routing) {
      event.content = format.aodv(type) ? Content.AODV : Content.ROUTING;
      return true;
    }
    boolean tcp = type == TCP || type == TCP_ACK;
    event.content = tcp ? Content.TCP : Content.DATA;
    // An agent that logs a packet which it has already freed shows one of no size.
    boolean real = event.payloadBytes > 0 && event.id >= 0;
    event.payloadBytes = Math.max(0, event.payloadBytes - (tcp ? TCP_IP_HEADERS : 0));
    return real;
  }

  /** Only AODV's messages are read, and each of its broadcasts bears its transmitter's address. */
  private void checkMessage(int time) {
    int type = format.messageType();
    line.at = time;
    if (type == Ns2Format.REPLY && event.destination != Event.ALL) {
      int receiver = format.node();
      if (!line.failed()) {
        omissions.heardReply(receiver);
      }
    } else if ((type == Ns2Format.REQUEST || type == Ns2Format.HELLO) && !line.failed()) {
      omissions.heardBroadcast(event.source);
    }
  }

  private void checkAddress(long layer) throws InputException {
    boolean delivered = layer == AGENT && event.action == Action.RECEIVED;
    if ((delivered && event.destination != event.node && event.destination >= CLUSTER)
        || (event.action == Action.SENT && event.source >= DOMAIN)) {
      throw fault("hierarchical addresses, as in wired-cum-wireless runs, are not read");
    }
  }
}
