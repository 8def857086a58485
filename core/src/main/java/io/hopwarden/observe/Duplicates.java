package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.protocol.Transmission;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One radio's latest transmissions. One that several sniffers heard is one event, and so is a MAC
 * retry; the same content sent again is a new one, or floods would vanish.
 */
final class Duplicates {
  /** How far apart aligned sniffers may stamp one frame. */
  static final long SKEW = 50 * MILLISECOND;

  private static final long RETRYING = 2 * SECOND;

  /** On 802.15.4, a broadcast is repeated until all have woken, and a retry waits for its slot. */
  private static final long STROBING = SECOND;

  private static final long SLOW_RETRYING = 30 * SECOND;

  /** Within one merged file, where only time tells a copy from a new frame. */
  private static final long NUMBERED_ECHO = 20 * MILLISECOND;

  private static final long ECHO = MILLISECOND;
  private static final int REMEMBERED = 64;

  /** How many frames back a repeat still finds its duty, which holds a whole packet. */
  private static final int ACKNOWLEDGEABLE = 4;

  /** A transmission, however often it was heard. */
  static final class Event {
    private long fingerprint;
    private long frameNumber;
    private long timeNanos;

    /** The vantage points that have heard it, as bits. */
    long vantages;

    /** Whether the latest copy was the first. */
    boolean fresh;

    /** Whether the latest copy came from a vantage point that had given one already. */
    boolean echo;

    /** The duty that it opened. */
    @Nullable Duty duty;
  }

  private final @Nullable Event[] events = new Event[REMEMBERED];
  private int newest;

  void clear() {
    Arrays.fill(events, null);
  }

  Event register(Transmission heard) {
    long fingerprint = fingerprint(heard);
    long vantage = 1L << heard.vantage;
    boolean mayRepeat = heard.lowPower() && heard.sequence != UNKNOWN;
    long window =
        mayRepeat
            ? heard.receiver.isGroup() ? STROBING : SLOW_RETRYING
            : heard.retry ? RETRYING : SKEW;
    for (int back = 0; back < REMEMBERED; back++) {
      Event event = events[(newest - back) & (REMEMBERED - 1)];
      if (event == null || heard.timeNanos - event.timeNanos > window) {
        if (event == null || !heard.retry) {
          break;
        }
      } else if (event.fingerprint == fingerprint && (mayRepeat || isCopy(heard, vantage, event))) {
        event.fresh = false;
        event.echo = (event.vantages & vantage) != 0;
        event.vantages |= vantage;
        event.timeNanos = heard.retry ? heard.timeNanos : event.timeNanos;
        return event;
      }
    }
    newest = (newest + 1) & (REMEMBERED - 1);
    Event stale = events[(newest - ACKNOWLEDGEABLE) & (REMEMBERED - 1)];
    if (stale != null) {
      stale.duty = null;
    }
    Event event = events[newest];
    if (event == null) {
      event = new Event();
      events[newest] = event;
    }
    event.fingerprint = fingerprint;
    event.frameNumber = heard.frame.number;
    event.vantages = vantage;
    event.timeNanos = heard.timeNanos;
    event.fresh = true;
    event.echo = false;
    event.duty = null;
    return event;
  }

  private static boolean isCopy(Transmission heard, long vantage, Event event) {
    if (heard.retry || (event.vantages & vantage) == 0) {
      return true;
    }
    boolean sameAggregate = event.vantages == vantage && event.frameNumber == heard.frame.number;
    long echo = heard.sequence == UNKNOWN ? ECHO : NUMBERED_ECHO;
    return !sameAggregate && heard.timeNanos - event.timeNanos <= echo;
  }

  /** Reads the payload only where no header numbers the frame, since snap lengths may differ. */
  private static long fingerprint(Transmission heard) {
    long hash = heard.receiver.isGroup() ? 0 : heard.receiver.low();
    hash = Packet.mix(hash, (long) heard.sequence << 32 ^ heard.packetId ^ heard.hopLimit << 16);
    hash = Packet.mix(hash, (long) heard.payloadLength << 32 ^ heard.fragmentOffset);
    if (heard.sequence != UNKNOWN) {
      return hash;
    }
    hash = Packet.mix(hash, heard.destination.fold() + 31 * heard.source.fold());
    hash = Packet.mix(hash, heard.transportNumber + heard.kind.hashCode());
    return heard.packetId <= 0 ? hash + Packet.digest(heard) : hash;
  }
}
