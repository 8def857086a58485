package io.hopwarden.compare;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.hopwarden.capture.InputException;
import io.hopwarden.chart.Estimate;
import io.hopwarden.method.MethodSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The results of the same methods on many cases.
 *
 * @param methods the entrants' names, in the order of each run's scores
 * @param refusals for each case that could not be used, why
 */
public record Comparison(List<String> methods, List<Run> runs, List<String> refusals) {
  /** A case and what came of it. */
  public record Run(Case subject, Task.Result result) {}

  /** What is to be compared, as {@link Task} has it. */
  public record Plan(
      List<Case> cases, List<Entrant> entrants, MethodSettings settings, boolean defend) {
    public List<Task> tasks() {
      return cases.stream().map(one -> new Task(one, entrants, settings, defend)).toList();
    }
  }

  private record Attempt(Optional<Run> run, Optional<String> refusal) {}

  /** One bad case does not cost the results of the others. */
  public static Comparison run(Plan plan, Workers workers, Checkpoints checkpoints)
      throws IOException {
    var examiner = new Examiner();
    // A bad model is refused once, and before any work.
    examiner.methods(plan.entrants, plan.settings);
    var fingerprints = new Fingerprints(plan.entrants);
    List<Attempt> attempts =
        workers.map(
            "cases", plan.tasks(), task -> attempt(task, examiner, fingerprints, checkpoints));
    return new Comparison(
        plan.entrants.stream().map(Entrant::name).toList(),
        attempts.stream().flatMap(attempt -> attempt.run.stream()).toList(),
        attempts.stream().flatMap(attempt -> attempt.refusal.stream()).toList());
  }

  private static Attempt attempt(
      Task task, Examiner examiner, Fingerprints fingerprints, Checkpoints checkpoints)
      throws IOException {
    try {
      String fingerprint = fingerprints.of(task);
      Task.Result result = checkpoints.load(fingerprint).orElse(null);
      if (result == null) {
        result = examiner.run(task);
        // Ctrl-C makes an outside command fail too, so a failure is tried again.
        if (result.scores().stream().noneMatch(Score::failed)) {
          checkpoints.save(fingerprint, result);
        }
      }
      return new Attempt(Optional.of(new Run(task.subject(), result)), Optional.empty());
    } catch (InputException e) {
      String name = task.subject().name();
      String cause = String.valueOf(e.getMessage());
      return new Attempt(
          Optional.empty(), Optional.of(cause.startsWith(name) ? cause : name + ": " + cause));
    }
  }

  public Score score(Run run, String method) {
    return run.result.scores().get(methods.indexOf(method));
  }

  public Tally tally(String method) {
    return new Tally(draws(run -> score(run, method)));
  }

  /** The kinds of attack that are scored, by name. */
  public List<String> attacks() {
    return runs.stream()
        .flatMap(run -> run.result.scores().get(0).attackers().stream())
        .map(Score.Attacker::attack)
        .distinct()
        .sorted()
        .toList();
  }

  /** The keys that were swept. */
  public List<String> keys() {
    return runs.stream()
        .flatMap(run -> run.subject.swept().stream())
        .map(Case.Setting::key)
        .distinct()
        .toList();
  }

  /** The runs for each value of a swept key, in the order given. */
  public Map<String, Comparison> by(String key) {
    return split(swept -> swept.filter(one -> one.key().equals(key)).map(Case.Setting::value));
  }

  /** The runs for each combination of swept values. */
  public Map<String, Comparison> byCombination() {
    return split(swept -> swept.map(Case.Setting::toString));
  }

  /** Empty unless the methods also defended. */
  public List<String> defences() {
    return runs.stream()
        .flatMap(run -> run.result.services().stream())
        .map(Service::defence)
        .distinct()
        .toList();
  }

  /** The mean of a figure under one defence. Runs that share a seed count as one, by their mean. */
  public Estimate mean(String defence, ToDoubleFunction<Service> figure) {
    return Intervals.mean(
        draws(run -> run.result.services()).stream()
            .map(
                draw ->
                    draw.stream()
                        .flatMap(List::stream)
                        .filter(one -> one.defence().equals(defence)))
            .mapToDouble(services -> Intervals.mean(services.mapToDouble(figure)).value()));
  }

  private Map<String, Comparison> split(Function<Stream<Case.Setting>, Stream<String>> words) {
    var parts = new LinkedHashMap<String, Comparison>();
    for (Run run : runs) {
      String name = words.apply(run.subject.swept().stream()).collect(joining(" "));
      parts
          .computeIfAbsent(name, unused -> new Comparison(methods, new ArrayList<>(), List.of()))
          .runs
          .add(run);
    }
    return parts;
  }

  private <T> List<List<T>> draws(Function<Run, T> part) {
    return new ArrayList<>(
        runs.stream()
            .collect(
                groupingBy(run -> run.subject.draw(), LinkedHashMap::new, mapping(part, toList())))
            .values());
  }
}
