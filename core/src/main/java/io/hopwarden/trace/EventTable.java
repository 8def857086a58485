package io.hopwarden.trace;

import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.protocol.Transmission.UNKNOWN;
import static io.hopwarden.trace.Fields.word;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.hopwarden.capture.InputException;
import io.hopwarden.capture.Lines;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.Simulation;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Log;
import io.hopwarden.protocol.Transmission.Receipt;
import io.hopwarden.trace.Event.Action;
import io.hopwarden.trace.Event.Content;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The event table of docs/inputs.md: a CSV file with a row for each transmission. */
final class EventTable extends Trace {
  private enum Kind {
    DATA,
    RREQ,
    RREP,
    RERR,
    HELLO,
    CONTROL,
    CREATED,
    DROP,
    ENERGY;

    final long word = word(name().toLowerCase(Locale.ROOT));
  }

  private static final Kind[] KINDS = Kind.values();
  private static final long[] YES = {word("1"), word("1.0"), word("yes"), word("true")};
  private static final long[] NO = {word("0"), word("0.0"), word("no"), word("false")};
  private static final long[] EVERYBODY = {
    0, word("-1"), word("-1.0"), word("*"), word("broadcast")
  };

  /** Rows may be out of order by less than a relay is given to send a packet on. */
  private static final long MOST_DISORDER = SECOND / 2;

  /**
   * A table that gives every drop is taken to have ns-2's queues. Any other says nothing of them.
   */
  private static final Simulation UNBOUNDED = new Simulation(Integer.MAX_VALUE, Integer.MAX_VALUE);

  private final Journal journal = new Journal();
  private final Event event = journal.event;
  private final Row row;
  private int columns;
  private boolean linksFail;
  private boolean dropsLogged;
  private long latestNanos = Time.NEVER;

  EventTable(Lines text, char delimiter) {
    super(text);
    row = new Row(delimiter);
  }

  @Override
  public String format() {
    return "event table";
  }

  @Override
  public boolean isWholeRun() {
    return true;
  }

  @Override
  public List<String> notes() {
    if (latestNanos == Time.NEVER) {
      return List.of("an event table with no rows");
    }
    if (omitsDrops()) {
      return List.of("links fail but no row is a 'drop', so droppers are judged more warily");
    }
    return row.hasColumn(Column.RECEIVED)
        ? List.of()
        : List.of("without a column 'received', a bad link and a dropper are hard to tell apart");
  }

  @Override
  public void emit(long timeNanos, int vantage, Consumer<Transmission> out) {
    journal.emit(frame(), timeNanos, out, telemetry);
  }

  @Override
  protected boolean parse(byte[] bytes, int start, int end) throws InputException {
    line.reset(bytes, start, end);
    if (line.take("# ") || !row.split(bytes, start, end)) { // but "#REF!" is no remark
      return false;
    }
    if (columns == 0 || row.cell(Column.TIME).peek() > '9') {
      if (Column.delimiterOfHeader(new String(bytes, start, end - start, ISO_8859_1)).isPresent()) {
        header();
        return false;
      } else if (columns == 0) {
        return false; // a title
      }
    }
    if (unfinished() && row.cells() < columns) {
      return cut();
    }
    if (row.cells() > columns) {
      throw fault(row.cells() + " cells under " + columns + " headings; quote any decimal comma");
    }
    long time = decimal(Column.TIME);
    if (time < latestNanos - MOST_DISORDER) {
      throw fault("time runs backwards; sort the rows by time, and give each run its own file");
    }
    latestNanos = Math.max(latestNanos, time);
    frame().stampNanos = time;
    Kind kind = kind();
    dropsLogged |= kind == Kind.DROP;
    event.log = !row.hasColumn(Column.RECEIVED) ? Log.NONE : omitsDrops() ? Log.LINK : Log.ROUTER;
    event.simulation = event.log == Log.ROUTER ? Ns2Trace.AT_ROUTER : UNBOUNDED;
    read(kind);
    return true;
  }

  /** Where links fail, honest routers give packets up, and their silence then proves nothing. */
  private boolean omitsDrops() {
    return linksFail && !dropsLogged;
  }

  private void header() throws InputException {
    if (row.cells() > Row.MOST_COLUMNS) {
      throw fault("more than " + Row.MOST_COLUMNS + " columns");
    }
    row.nameColumns();
    columns = row.cells();
    for (Column column : Column.REQUIRED) {
      if (!row.hasColumn(column)) {
        throw fault("an event table needs a column '" + column.heading() + "'");
      }
    }
  }

  private Kind kind() throws InputException {
    long word = lowerCase(Column.KIND);
    for (Kind kind : KINDS) {
      if (kind.word == word) {
        return kind;
      }
    }
    throw bad(Column.KIND, "one of " + List.of(KINDS).toString().toLowerCase(Locale.ROOT));
  }

  private void read(Kind kind) throws InputException {
    event.node = node(Column.SENDER);
    event.nextHop = nodeOrAll(Column.RECEIVER);
    event.nanojoules = row.isEmpty(Column.ENERGY_J) ? -1 : Math.max(0, decimal(Column.ENERGY_J));
    event.powerDbm =
        row.isEmpty(Column.POWER_DBM)
            ? UNKNOWN
            : (int) Math.round(Time.seconds(decimal(Column.POWER_DBM)));
    event.action =
        switch (kind) {
          case CREATED -> Action.MADE;
          case DROP -> Action.DISCARDED;
          case ENERGY -> Action.NONE;
          default -> Action.SENT;
        };
    switch (kind) {
      case DATA, CREATED, DROP -> packet(kind);
      case ENERGY -> {}
      default -> message(kind);
    }
  }

  private void packet(Kind kind) throws InputException {
    event.content = Content.DATA;
    event.source = node(Column.SOURCE);
    event.destination = nodeOrAll(Column.DESTINATION);
    event.id = whole(Column.PACKET_ID);
    event.payloadBytes = (int) Math.min(Integer.MAX_VALUE, wholeOr(Column.BYTES, 0));
    event.receipt = Receipt.UNKNOWN;
    if (kind == Kind.DATA && event.log != Log.NONE && !row.isEmpty(Column.RECEIVED)) {
      boolean received = isAny(Column.RECEIVED, YES);
      if (!received && !isAny(Column.RECEIVED, NO)) {
        throw bad(Column.RECEIVED, "yes or no");
      }
      linksFail |= !received;
      event.receipt = received ? Receipt.YES : Receipt.NO;
    }
  }

  private void message(Kind kind) throws InputException {
    event.content = kind == Kind.CONTROL ? Content.ROUTING : Content.AODV;
    event.control = Control.OTHER;
    int sequence = (int) Math.min(Integer.MAX_VALUE, wholeOr(Column.SEQUENCE, 0));
    if (kind == Kind.HELLO) {
      event.nextHop = Event.ALL;
      event.aodv.reply(0, event.node, sequence, event.node, 0);
    } else if (kind == Kind.RERR) {
      event.aodv.error(1);
      if (!row.isEmpty(Column.DESTINATION)) {
        event.aodv.unreachable(node(Column.DESTINATION), sequence);
      }
    } else if (kind != Kind.CONTROL) {
      int source = node(Column.SOURCE);
      int destination = node(Column.DESTINATION);
      boolean own = event.node == (kind == Kind.RREQ ? source : destination);
      long hops = wholeOr(Column.HOPS, own ? 0 : AodvMessage.SOME_HOPS);
      if (kind == Kind.RREP) {
        event.aodv.reply(hops, destination, sequence, source, 0);
      } else {
        // A request that gives no number of its source's may have given any.
        int given = (int) Math.min(Integer.MAX_VALUE, wholeOr(Column.SOURCE_SEQUENCE, 1 << 30));
        event.aodv.request(own ? 0 : Math.max(1, hops), destination, sequence, source, given);
      }
    }
  }

  private int nodeOrAll(Column column) throws InputException {
    return !Fields.isDigit(row.cell(column).peek()) && isAny(column, EVERYBODY)
        ? Event.ALL
        : node(column);
  }

  private int node(Column column) throws InputException {
    long number = whole(column);
    if (number > Integer.MAX_VALUE) {
      throw bad(column, "a node's number");
    }
    return (int) number;
  }

  private long wholeOr(Column column, long otherwise) throws InputException {
    return row.isEmpty(column) ? otherwise : whole(column);
  }

  /** A column with empty cells is one of fractions to some programs, which write 7 as 7.0. */
  private long whole(Column column) throws InputException {
    Fields cell = row.cell(column);
    long number = cell.integer();
    boolean exact = (cell.peek() != '.' && cell.peek() != ',') || cell.nanos() == 0;
    if (cell.failed() || cell.peek() != 0 || !exact || number < 0) {
      throw bad(column, "a whole number from 0");
    }
    return number;
  }

  private long decimal(Column column) throws InputException {
    Fields cell = row.cell(column);
    long billionths = cell.nanos();
    if (cell.failed() || cell.peek() != 0) {
      throw bad(column, column == Column.TIME ? "a number of seconds" : "a number");
    }
    return billionths;
  }

  private boolean isAny(Column column, long[] words) {
    long word = lowerCase(column);
    for (long candidate : words) {
      if (word == candidate) {
        return true;
      }
    }
    return false;
  }

  /** ASCII's capitals, and no digit or sign, have bit 6 set and bit 5 clear. */
  private long lowerCase(Column column) {
    long word = row.cell(column).word();
    return word | (word & 0x4040404040404040L) >>> 1;
  }

  private InputException bad(Column column, String expected) {
    String text = row.text(column);
    String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
    return fault(column.heading() + " is '" + shown + "', not " + expected);
  }
}
