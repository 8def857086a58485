package io.hopwarden.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a file over which its clock ran steadily: the unit of alignment. */
final class Stretch {
  /** Unique in the run. */
  final int id;

  final Source source;
  final long firstStamp;
  long lastStamp;

  /** What is known of how this clock relates to others. */
  final List<Link> links = new ArrayList<>();

  /** Converts its stamps to the run's time. */
  Clock clock = Clock.SAME;

  /** The stretch whose clock that is, and the link by which this one was put on it. */
  Stretch root = this;

  @Nullable Ground ground;

  /** Why two clocks are believed to relate as they do, best first. */
  enum Ground {
    /** Both received the same frames from third parties, and so stamped the same instants. */
    RECEPTIONS,
    /** They share frames, which one of them may have sent. */
    SHARED_FRAMES,
    /** One carries on where the other stops. */
    SUCCESSION
  }

  /** Says that {@code clock} converts the stamps of {@code from} into those of {@code to}. */
  record Link(Stretch from, Stretch to, Clock clock, Ground ground, int frames)
      implements Comparable<Link> {
    @Override
    public int compareTo(Link other) {
      if (ground != other.ground) {
        return ground.compareTo(other.ground);
      }
      int agreementFirst = Boolean.compare(other.clock.changesNothing(), clock.changesNothing());
      return agreementFirst != 0 ? agreementFirst : other.frames - frames;
    }
  }

  Stretch(int id, Source source, long firstStamp) {
    this.id = id;
    this.source = source;
    this.firstStamp = firstStamp;
    lastStamp = firstStamp;
  }

  /** Records, in both stretches, that {@code clock} converts these stamps into the other's. */
  void link(Stretch other, Clock clock, Ground ground, int frames) {
    other.links.add(new Link(this, other, clock, ground, frames));
    links.add(new Link(other, this, clock.inverse(), ground, frames));
  }

  long startNanos() {
    return clock.convert(firstStamp);
  }

  long endNanos() {
    return clock.convert(lastStamp);
  }
}
