package io.hopwarden.input;

import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.input.Sample.Sighting;
import io.hopwarden.input.Stretch.Link;
import java.util.ArrayDeque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The latest frames that two live sources share. Older ones give way, so drift is followed. */
final class Overlap {
  /** Once there are enough, frames are taken this far apart, so that they span some seconds. */
  private static final long SPACING = 200 * MILLISECOND;

  /** Half the time that a relay is given: a smaller step makes nobody look late. */
  private static final long STEP = 500 * MILLISECOND;

  private record Match(Sighting first, Sighting second) {
    long offset() {
      return first.stamp - second.stamp;
    }
  }

  final Stretch first;
  final Stretch second;

  private final ArrayDeque<Match> matches = new ArrayDeque<>();
  private Optional<Link> link = Optional.empty();
  private boolean fitted;
  private long fittedWall = System.nanoTime();
  private @Nullable Match outlier;

  Overlap(Stretch first, Stretch second) {
    this.first = first;
    this.second = second;
  }

  /**
   * Takes a shared frame, and returns whether a clock has been set. One that recurs may have been
   * paired with its repeat, so it can only confirm what is known.
   */
  boolean showsStep(Sighting ofFirst, Sighting ofSecond, boolean recurs) {
    var match = new Match(ofFirst, ofSecond);
    if (link.isPresent()
        && Math.abs(ofFirst.stamp - link.get().clock().convert(ofSecond.stamp)) > STEP) {
      return !recurs && strays(match);
    }
    outlier = null;
    if (link.isPresent() || !recurs) {
      add(match);
    }
    return false;
  }

  /** Frames that agree on another offset for a while, with none for the old, overturn it. */
  private boolean strays(Match match) {
    if (outlier == null || Math.abs(match.offset() - outlier.offset()) > Sample.SAME_INSTANT) {
      outlier = match;
    }
    if (Math.abs(match.first.stamp - outlier.first.stamp) < STEP) {
      return false;
    }
    matches.clear();
    link = Optional.empty();
    outlier = null;
    add(match);
    return true;
  }

  private void add(Match match) {
    if (matches.size() == SharedFrames.MAX_FRAMES) {
      if (Math.abs(match.first.stamp - matches.getLast().first.stamp) < SPACING) {
        return;
      }
      matches.remove();
    }
    matches.add(match);
    fitted = false;
  }

  /** Whether they have shared nothing for so long that their clocks may have parted. */
  boolean stale(long wall) {
    return (fitted || matches.isEmpty()) && wall - fittedWall > Stamps.MAX_SILENCE;
  }

  /** How the second's clock relates to the first's, if the frames show it. */
  Optional<Link> link() {
    if (!fitted && !matches.isEmpty()) {
      var shared = new SharedFrames();
      matches.forEach(match -> shared.add(match.first, match.second));
      Optional<Link> now = shared.link();
      link = now.isPresent() ? now : link;
      fitted = true;
      fittedWall = System.nanoTime();
    }
    return link;
  }
}
