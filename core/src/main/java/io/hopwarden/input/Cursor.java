package io.hopwarden.input;

import io.hopwarden.capture.CaptureReader;
import io.hopwarden.capture.Frame;
import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Vantage;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Moves through the frames of one source, and gives each its time on the run's clock. */
final class Cursor implements Comparable<Cursor> {
  /** Further interfaces of one sniffer count as one. */
  private static final int MAX_VANTAGES = 256;

  /** The years 1933 and 2116: however often a clock jumps, differences of time do not overflow. */
  private static final long EARLIEST = -1L << 60;

  private static final long LATEST = 1L << 62;

  final Source source;
  final CaptureReader reader;

  /** The time of the reader's frame. */
  long timeNanos = EARLIEST;

  /** Whether the source's clock jumped just before that frame. */
  boolean jumped;

  /** How many frames the sniffer has said, since the frame before, that it dropped. */
  long missed;

  /** Whether a further capture began in its stream just before that frame. */
  boolean restarted;

  private final int rank;
  private final Supplier<Vantage> fresh;
  private final Stamps stamps = new Stamps();
  private int stretch = -1;
  private Clock clock = Clock.SAME;
  private long setBackNanos;
  private int linkType = Frame.LINE;
  private long lastInterface;
  private @Nullable Vantage vantage;

  /** Of frames with the same time, that of the cursor with the lower {@code rank} goes first. */
  Cursor(Source source, CaptureReader reader, int rank, Supplier<Vantage> fresh) {
    this.source = source;
    this.reader = reader;
    this.rank = rank;
    this.fresh = fresh;
  }

  boolean next() throws InputException {
    long lost = reader.lost();
    int restarts = reader.restarts();
    boolean more = reader.next();
    restarted = reader.restarts() != restarts;
    missed = reader.lost() - lost;
    if (!more) {
      return false;
    }
    long stamp = stamps.follow(reader.frame().stampNanos);
    jumped = false;
    if (stretch != stamps.stretch()) {
      stretch = stamps.stretch();
      jumped = stamps.jumped();
      if (stretch < source.stretches.size()) {
        clock = source.stretches.get(stretch).clock;
      }
      setBackNanos = Math.max(0, timeNanos - clock.convert(stamp));
    }
    timeNanos = Math.max(EARLIEST, Math.min(LATEST, clock.convert(stamp) + setBackNanos));
    source.startNanos = Math.min(source.startNanos, timeNanos);
    source.endNanos = Math.max(source.endNanos, timeNanos);
    if (linkType != reader.frame().linkType) {
      linkType = reader.frame().linkType;
      source.linkTypes.add(linkType);
    }
    return true;
  }

  /** Where the reader's frame was heard. */
  Vantage vantage() {
    long key = LinkTypes.interfaceOf(reader.frame());
    if (vantage == null || key != lastInterface) {
      lastInterface = key;
      boolean fits = source.vantages.size() < MAX_VANTAGES || source.vantages.containsKey(key);
      vantage = source.vantages.computeIfAbsent(fits ? key : -1, unused -> fresh.get());
    }
    return vantage;
  }

  @Override
  public int compareTo(Cursor other) {
    return timeNanos != other.timeNanos
        ? Long.compare(timeNanos, other.timeNanos)
        : rank - other.rank;
  }
}
