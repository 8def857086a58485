package io.hopwarden.input;

import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.protocol.Vantage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Decodes the frames of all sources in order of time. A file is open only while it has a turn. */
final class Merge {
  private final Storage storage;
  private final Notes notes;
  private final TransmissionSink sink;
  private final FrameDecoder decoder;
  private final PriorityQueue<Cursor> open = new PriorityQueue<>();
  private int vantages;
  private long frames;
  private long startNanos;
  private long endNanos;

  Merge(Storage storage, Notes notes, TransmissionSink sink) {
    this.storage = storage;
    this.notes = notes;
    this.sink = sink;
    decoder = new FrameDecoder(sink::accept);
  }

  Summary play(List<Source> sources) throws IOException {
    var waiting = new ArrayList<>(sources);
    waiting.sort(Comparator.comparingLong(Merge::start));
    for (int rank = 0; rank < waiting.size(); rank++) {
      Source source = waiting.get(rank);
      playUntil(start(source));
      var cursor =
          new Cursor(source, storage.open(source.input), rank, () -> new Vantage(vantages++));
      if (advance(cursor)) {
        open.add(cursor);
      }
    }
    playUntil(Long.MAX_VALUE);
    if (frames > 0) {
      sink.advanceTo(endNanos);
    }
    notes.decoded(decoder, frames);
    var names = new ArrayList<String>();
    for (Source source : sources) {
      names.add(source.input.name());
    }
    return new Summary(List.copyOf(names), frames, startNanos, endNanos, notes.lines());
  }

  private static long start(Source source) {
    return source.stretches.isEmpty() ? Long.MIN_VALUE : source.firstStretch().startNanos();
  }

  private void playUntil(long limitNanos) throws IOException {
    while (!open.isEmpty() && open.element().timeNanos < limitNanos) {
      Cursor cursor = open.remove();
      long turnEnds = open.isEmpty() ? limitNanos : Math.min(limitNanos, open.element().timeNanos);
      boolean more;
      do {
        deliver(cursor);
        more = advance(cursor);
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
    if (cursor.jumped || time - endNanos > Stamps.MAX_SILENCE) {
      sink.interrupt();
    }
    endNanos = Math.max(endNanos, time);
    decoder.decode(cursor.reader.frame(), time, cursor.vantage());
  }

  private boolean advance(Cursor cursor) throws IOException {
    if (cursor.next()) {
      return true;
    }
    notes.ended(cursor.reader);
    storage.release(cursor.reader);
    return false;
  }
}
