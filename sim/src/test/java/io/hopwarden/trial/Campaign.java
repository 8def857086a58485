package io.hopwarden.trial;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.hopwarden.detect.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Scores {@code detect} on a range of drawn runs. {@code bench/accuracy} runs it. */
final class Campaign {
  private static final double TARGET = 0.95;

  private Campaign() {}

  static List<Trial> run(int firstSeed, int runs) {
    return IntStream.range(firstSeed, firstSeed + runs)
        .parallel()
        .mapToObj(Trial::run)
        .flatMap(List::stream)
        .toList();
  }

  /** Takes the first seed and the number of runs; or one seed, and prints its scenario. */
  public static void main(String[] args) {
    if (args.length == 1) {
      System.out.print(new Draw(Integer.parseInt(args[0])).toml());
      return;
    }
    List<Trial> all = run(Integer.parseInt(args[0]), Integer.parseInt(args[1]));
    List<Trial> acted = only(all, Trial::acted);
    List<Trial> scored = only(all, Trial::scored);
    List<Trial> honest = only(all, trial -> !trial.truth().attacker());
    List<Trial> accused = only(all, Trial::falselyAccused);
    accused.forEach(trial -> System.out.println("accused: " + trial));
    only(acted, trial -> !trial.named())
        .forEach(trial -> System.out.println((trial.found() ? "misnamed: " : "missed: ") + trial));
    acted.stream()
        .collect(groupingBy(trial -> trial.truth().behaviour(), TreeMap::new, toList()))
        .forEach(Campaign::print);
    print("static", only(acted, trial -> !trial.conditions().contains("mobile")));
    print("per node", only(acted, trial -> !trial.conditions().contains("sniffers")));
    for (String condition : List.of("mobile", "fading", "sniffers")) {
      print(condition, only(acted, trial -> trial.conditions().contains(condition)));
    }
    print("all that acted", acted);
    print("all scored", scored);
    System.out.printf(
        Locale.ROOT,
        "%d false accusations; %d honest nodes, %d of them suspect%n",
        accused.size(),
        honest.size(),
        only(honest, trial -> trial.is(Verdict.SUSPECT)).size());
    boolean met = accused.isEmpty() && only(scored, Trial::found).size() >= TARGET * scored.size();
    System.exit(met ? 0 : 1);
  }

  private static void print(String group, List<Trial> attackers) {
    System.out.printf(
        Locale.ROOT,
        "%-16s found %3d of %3d, named %3d, median delay %.1f s%n",
        group,
        only(attackers, Trial::found).size(),
        attackers.size(),
        only(attackers, Trial::named).size(),
        attackers.stream()
            .mapToDouble(Trial::delaySeconds)
            .sorted()
            .skip(attackers.size() / 2)
            .findFirst()
            .orElse(Double.NaN));
  }

  private static List<Trial> only(List<Trial> trials, Predicate<Trial> which) {
    return trials.stream().filter(which).toList();
  }
}
