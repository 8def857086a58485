package io.hopwarden.compare;

import io.hopwarden.Hopwarden;
import io.hopwarden.Report;
import io.hopwarden.detect.Detector;
import io.hopwarden.method.MethodSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Judges each path as a run of its own. One bad path does not cost the results of the others. */
public record Screening(Examiner examiner, Entrant.Inside entrant, MethodSettings settings)
    implements Cluster.Job<Path, Screening.Outcome> {
  /** What came of one path. */
  public sealed interface Outcome {}

  /** It was read. */
  public record Judged(Report report) implements Outcome {}

  /** It could not be read. */
  public record Refused(IOException cause) implements Outcome {}

  /** A bad model is refused here: once, and before any work. */
  public static Screening by(Entrant.Inside entrant, MethodSettings settings) throws IOException {
    var examiner = new Examiner();
    examiner.methods(List.of(entrant), settings);
    return new Screening(examiner, entrant, settings);
  }

  @Override
  public Outcome run(Path path) throws IOException {
    Detector.Method method = examiner.method(entrant, settings);
    try {
      return new Judged(Hopwarden.detect(List.of(path), method));
    } catch (IOException e) {
      return new Refused(e);
    }
  }
}
