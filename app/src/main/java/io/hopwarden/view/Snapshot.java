package io.hopwarden.view;

import io.hopwarden.Report;
import io.hopwarden.defence.Trial;
import io.hopwarden.input.SourceStatus;
import io.hopwarden.scenario.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * All that the page shows of one run. Immutable, so any thread may write it out.
 *
 * @param samples oldest first
 * @param setting absent for captures
 */
public record Snapshot(
    String title,
    Report report,
    List<Link> links,
    List<Sample> samples,
    List<Event> events,
    Optional<Setting> setting) {

  /** What is known of a run beyond its frames. */
  public sealed interface Setting {}

  /** It is under way. */
  public record Live(List<SourceStatus> sources) implements Setting {}

  /**
   * It was simulated.
   *
   * @param paths for each node its positions, a step apart from time 0; only one if it stood still
   */
  public record Simulated(Trial trial, long stepNanos, List<List<Position>> paths)
      implements Setting {}

  public Snapshot {
    events = events.stream().sorted(Comparator.comparingLong(Event::timeNanos)).toList();
  }

  Snapshot with(Setting known, List<Event> more) {
    List<Event> all = Stream.concat(more.stream(), events.stream()).toList();
    return new Snapshot(title, report, links, samples, all, Optional.of(known));
  }

  /** The same run as a live one, after the samples of earlier runs. */
  public Snapshot live(List<SourceStatus> sources, List<Sample> earlier) {
    long first = samples.isEmpty() ? Long.MAX_VALUE : samples.get(0).timeNanos;
    List<Sample> all =
        Stream.concat(earlier.stream().filter(sample -> sample.timeNanos < first), samples.stream())
            .toList();
    Report shown = samples.isEmpty() ? atLatest(all) : report;
    return new Snapshot(title, shown, links, all, events, Optional.of(new Live(sources)));
  }

  /** Until its first frame, a run stands where the earlier ones left off. */
  private Report atLatest(List<Sample> earlier) {
    long nanos =
        LongStream.concat(
                earlier.stream().mapToLong(sample -> sample.timeNanos),
                events.stream().mapToLong(Event::timeNanos))
            .max()
            .orElse(0);
    return new Report(List.of(), 0, nanos, nanos, report.nodes(), report.notes());
  }
}
