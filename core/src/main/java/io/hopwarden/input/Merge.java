package io.hopwarden.input;

import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Telemetry;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.protocol.Vantage;
import io.hopwarden.trace.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/** Decodes the frames of all sources in order of time. A file is open only while it has a turn. */
final class Merge {
  final Notes notes;
  private final TransmissionSink sink;
  private final Consumer<Transmission> out;
  private final FrameDecoder decoder;
  private final Map<Source, Reading> readings = new HashMap<>();
  private final PriorityQueue<Cursor> open = new PriorityQueue<>();
  private int vantages;
  private long frames;
  private long lost;

  /** From when a capture that has ended is missed, on a link where nothing else would show it. */
  private long bereftNanos = Long.MAX_VALUE;

  private long malformedLines;
  private long startNanos;
  private long endNanos;

  Merge(Notes notes, TransmissionSink sink) {
    this.notes = notes;
    this.sink = sink;
    out = sink::accept;
    decoder = new FrameDecoder(out);
  }

  /** How many frames have been played. */
  long frames() {
    return frames;
  }

  /** How many frames the sniffers have said that they dropped before those. */
  long lost() {
    return lost;
  }

  /** The notes that have arisen since it was last asked. */
  List<String> freshNotes() {
    notes.unread(decoder);
    return notes.fresh();
  }

  Summary play(List<Source> sources, Storage storage) throws IOException {
    var waiting = new ArrayList<>(sources);
    waiting.sort(Comparator.comparingLong(Merge::start));
    for (int rank = 0; rank < waiting.size(); rank++) {
      Source source = waiting.get(rank);
      playUntil(start(source), storage);
      var cursor =
          new Cursor(source, storage.open(source.input), rank, () -> new Vantage(vantages++));
      if (cursor.reader instanceof Trace trace && sink instanceof Telemetry listener) {
        trace.tell(listener);
      }
      if (advance(cursor, storage)) {
        open.add(cursor);
      }
    }
    playUntil(Long.MAX_VALUE, storage);
    if (frames > 0) {
      sink.advanceTo(endNanos);
    }
    notes.decoded(decoder, frames);
    var files = new ArrayList<Reading>();
    for (Source source : sources) {
      files.add(readings.get(source));
    }
    var skipped = new EnumMap<Skip, Long>(Skip.class);
    for (Skip reason : Skip.values()) {
      long count = decoder.skipped(reason) + (reason == Skip.MALFORMED ? malformedLines : 0);
      if (count > 0) {
        skipped.put(reason, count);
      }
    }
    return new Summary(
        List.copyOf(files),
        startNanos,
        endNanos,
        Collections.unmodifiableMap(skipped),
        notes.lines());
  }

  private static long start(Source source) {
    return source.stretches.isEmpty() ? Long.MIN_VALUE : source.firstStretch().startNanos();
  }

  private void playUntil(long limitNanos, Storage storage) throws IOException {
    while (!open.isEmpty() && open.element().timeNanos < limitNanos) {
      Cursor cursor = open.remove();
      long turnEnds = open.isEmpty() ? limitNanos : Math.min(limitNanos, open.element().timeNanos);
      boolean more;
      do {
        deliver(cursor);
        more = advance(cursor, storage);
      } while (more && cursor.timeNanos < turnEnds);
      if (more) {
        open.add(cursor);
      }
    }
  }

  private void deliver(Cursor cursor) {
    long time = cursor.timeNanos;
    if (frames++ == 0) {
      startNanos = endNanos = time;
    }
    if (cursor.jumped) {
      notes.jumped(cursor.reader.frame());
    }
    if (time > bereftNanos
        || cursor.jumped
        || cursor.restarted
        || cursor.missed > 0
        || time - endNanos > Stamps.MAX_SILENCE) {
      bereftNanos = Long.MAX_VALUE;
      sink.interrupt();
    }
    endNanos = Math.max(endNanos, time);
    if (cursor.reader instanceof Trace trace) {
      trace.emit(time, cursor.vantage().id, out);
    } else {
      decoder.decode(cursor.reader.frame(), time, cursor.vantage());
    }
  }

  private boolean advance(Cursor cursor, Storage storage) throws IOException {
    boolean more = cursor.next();
    lost += cursor.missed;
    if (more) {
      return true;
    }
    if (cursor.reader.frames() > 0
        && !cursor.source.succeeded
        && LinkTypes.isUnnumbered(cursor.reader.frame().linkType)) {
      bereftNanos = Math.min(bereftNanos, cursor.timeNanos + Timeline.BREAK_EVERY);
    }
    notes.ended(cursor.reader);
    malformedLines += cursor.reader instanceof Trace trace ? trace.malformed() : 0;
    readings.put(cursor.source, cursor.source.reading(cursor.reader));
    storage.release(cursor.reader);
    return false;
  }
}
