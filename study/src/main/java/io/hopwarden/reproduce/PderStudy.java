package io.hopwarden.reproduce;

import io.hopwarden.detect.Settings;
import io.hopwarden.features.Windowing;
import io.hopwarden.learn.Confusion;
import io.hopwarden.method.Learned;
import io.hopwarden.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The pder paper's experiment on Iris, and then on the ratios of simulated nodes. */
record PderStudy(Page page, Conditions conditions) {
  void write() throws IOException {
    Optional<Path> iris = conditions.downloads().first(Download.IRIS);
    if (iris.isPresent()) {
      PderOnIris.write(page, iris.get(), conditions.seed());
    } else {
      page.omit("the paper's own experiment, on Iris", Download.IRIS.remedy());
    }
    onNodes();
  }

  private void onNodes() throws IOException {
    int count = conditions.size(20, 4);
    int seconds = conditions.size(100, 40);
    List<String> settings = List.of("attacker.start_s=0", "duration_s=" + seconds);
    Table nodes =
        Runs.of(conditions, "simulating", Runs.Use.TEST, count, "pder", settings)
            .table(Learned.PDER.view(), new Windowing(2 * seconds, Settings.DEFAULT));
    page.heading("the same experiment on real ratios");
    page.say(
        "Each of %d rows is one relay over one of %d simulated runs, in which some nodes drop, alter"
            + " or misroute packets. Folds and rounds keep runs whole.",
        nodes.rows(), count);
    var experiment =
        new PderExperiment(
            page, "Simulated", Fit.using(nodes, PderExperiment.RATIOS, true), conditions.seed());
    experiment.statistics();
    List<String> kept = experiment.regressions().kept();
    PderPrinted.apply(page, "Simulated", nodes);
    Confusion folds = experiment.classify(Math.min(count, PderExperiment.FOLDS)).get(0).folds();
    page.claim(Claim.same("Stepwise selection on real ratios", "PMMR", String.join(", ", kept)));
    page.claim(Claim.success("Accuracy on real ratios", 1, folds.accuracy()));
  }
}
