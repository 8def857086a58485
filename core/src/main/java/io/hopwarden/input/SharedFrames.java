package io.hopwarden.input;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.input.Sample.Sighting;
import io.hopwarden.input.Stretch.Ground;
import io.hopwarden.input.Stretch.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The frames that two stretches share, and the line that relates their clocks. The line is fitted
 * by least median of residuals, so that chance matches and late stamps, up to half, do not move it.
 */
final class SharedFrames {
  /** Fewer might be periodic frames that look alike. */
  private static final int MIN_FRAMES = 8;

  /** The sample comes in order of hash, so its first frames are spread over the whole time. */
  static final int MAX_FRAMES = 64;

  /** Two receivers stamp a frame this close together. */
  private static final long RECEPTION_TOLERANCE = MILLISECOND;

  /** A sender stamps a frame before it is on the air, which takes up to 19 ms at 1 Mbit/s. */
  private static final long AIRTIME_TOLERANCE = 20 * MILLISECOND;

  /** Ten times the error of a poor crystal. */
  private static final double MAX_DRIFT = 1e-3;

  private final List<Match> all = new ArrayList<>();
  private final List<Match> receptions = new ArrayList<>();

  private record Match(Sighting first, Sighting second) implements Comparable<Match> {
    long error(Clock clock) {
      return first.stamp - clock.convert(second.stamp);
    }

    @Override
    public int compareTo(Match other) {
      return Long.compare(second.stamp, other.second.stamp);
    }
  }

  void add(Sighting first, Sighting second) {
    if (all.size() < MAX_FRAMES) {
      all.add(new Match(first, second));
    }
    if (first.received && second.received && receptions.size() < MAX_FRAMES) {
      receptions.add(new Match(first, second));
    }
  }

  /** The link from the second stretch to the first, if the frames show how their clocks relate. */
  Optional<Link> link() {
    boolean exact = receptions.size() >= MIN_FRAMES;
    List<Match> matches = exact ? receptions : all;
    Ground ground = exact ? Ground.RECEPTIONS : Ground.SHARED_FRAMES;
    Stretch first = matches.get(0).first.stretch;
    Stretch second = matches.get(0).second.stretch;
    long[] errors = errors(matches, Clock.SAME);
    if (errors[errors.length * 3 / 4] <= (exact ? RECEPTION_TOLERANCE : AIRTIME_TOLERANCE)) {
      return Optional.of(new Link(second, first, Clock.SAME, ground, matches.size()));
    } else if (matches.size() >= MIN_FRAMES) {
      Clock clock = fit(matches);
      if (medianError(matches, clock) <= AIRTIME_TOLERANCE) {
        return Optional.of(new Link(second, first, clock, ground, matches.size()));
      }
    }
    return Optional.empty();
  }

  /** Tries lines through frames that lie far apart. Drift has to halve the error to be believed. */
  private static Clock fit(List<Match> matches) {
    matches.sort(null);
    Clock best = Clock.SAME;
    long least = Long.MAX_VALUE;
    int half = matches.size() / 2;
    for (int i = 0; i < half; i++) {
      long origin = matches.get(i).second.stamp;
      var level = new Clock(origin, matches.get(i).error(Clock.SAME), 0);
      Match later = matches.get(i + half);
      double drift = (double) later.error(level) / (later.second.stamp - origin);
      for (Clock line : List.of(level, new Clock(origin, level.offsetNanos(), drift))) {
        long error = Math.min(medianError(matches, line), SECOND) * (line.drift() == 0 ? 1 : 2);
        if (error < least && Math.abs(line.drift()) <= MAX_DRIFT) {
          least = error;
          best = line;
        }
      }
    }
    return best;
  }

  private static long medianError(List<Match> matches, Clock clock) {
    return errors(matches, clock)[matches.size() / 2];
  }

  /** Their sizes, least first. */
  private static long[] errors(List<Match> matches, Clock clock) {
    long[] errors = new long[matches.size()];
    for (int i = 0; i < errors.length; i++) {
      errors[i] = Math.abs(matches.get(i).error(clock));
    }
    Arrays.sort(errors);
    return errors;
  }
}
