package io.hopwarden.compare;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.hopwarden.chart.Estimate;
import io.hopwarden.method.MethodSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

  /** One bad case does not cost the results of the others. */
  public static Comparison run(Plan plan, Workers workers, Checkpoints checkpoints)
      throws IOException {
    var examiner = new Examiner();
    // A bad model is refused once, and before any work.
    examiner.methods(plan.entrants, plan.settings);
    List<Task> tasks = plan.tasks();
    var sitting = new Sitting(examiner, Fingerprints.with(plan.entrants), checkpoints.saved());
    List<Sitting.Attempt> attempts =
        workers.map("cases", tasks, sitting, attempt -> save(attempt, checkpoints));

    var runs = new ArrayList<Run>();
    var refusals = new ArrayList<String>();
    for (int i = 0; i < tasks.size(); i++) {
      Task task = tasks.get(i);
      Sitting.Attempt attempt = attempts.get(i);
      if (attempt instanceof Sitting.Saved saved) {
        Optional<Task.Result> result = checkpoints.load(saved.fingerprint());
        result.ifPresent(whole -> runs.add(new Run(task.subject(), whole)));
        if (result.isEmpty()) {
          attempt = new Sitting(examiner, sitting.fingerprints(), Set.of()).run(task);
          save(attempt, checkpoints);
        }
      }
      if (attempt instanceof Sitting.Done done) {
        runs.add(new Run(task.subject(), done.result()));
      } else if (attempt instanceof Sitting.Refused refused) {
        refusals.add(refused.reason());
      }
    }
    return new Comparison(plan.entrants.stream().map(Entrant::name).toList(), runs, refusals);
  }

  /** Ctrl-C makes an outside command fail too, so a failure is tried again. */
  private static void save(Sitting.Attempt attempt, Checkpoints checkpoints) {
    if (attempt instanceof Sitting.Done done
        && done.result().scores().stream().noneMatch(Score::failed)) {
      checkpoints.save(done.fingerprint(), done.result());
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
