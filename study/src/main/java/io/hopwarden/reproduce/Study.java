package io.hopwarden.reproduce;

import io.hopwarden.chart.Block;
import io.hopwarden.chart.Document;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The five papers, each under the name of its method. */
public enum Study {
  LADS("A Lightweight Anomaly Detection System for Black Hole Attack"),
  PDER("Identification of compromised nodes in MANETs using machine learning technique"),
  MULTILEVEL(
      "Multi-Level Node Behavior Pattern Analysis for Malicious Node Detection with False Alarm"
          + " Reduction in Wireless Sensor Networks"),
  GA_SVM(
      "Intrusion detection system for wireless mesh network using multiple support vector machine"
          + " classifiers with genetic-algorithm-based feature selection"),
  MLP("Detecting DoS attacks in the Internet of Things using intelligent neural network");

  private final String paper;

  Study(String paper) {
    this.paper = paper;
  }

  /** Runs the studies in turn. */
  public static Document run(List<Study> studies, Conditions conditions) throws IOException {
    var blocks = new ArrayList<Block>();
    for (Study study : studies) {
      blocks.addAll(study.run(conditions.within(study.toString())));
    }
    String what = studies.size() == 1 ? studies.get(0).toString() : studies.size() + " papers";
    return new Document("Reproduction of " + what, blocks);
  }

  private List<Block> run(Conditions conditions) throws IOException {
    var page = new Page(toString());
    page.heading("the paper");
    page.say(
        "\"%s\". This run has seed %d.%s",
        paper,
        conditions.seed(),
        conditions.quick() ? " It is a quick one, too small for its figures to be quoted." : "");
    switch (this) {
      case LADS -> new LadsStudy(page, conditions).write();
      case PDER -> new PderStudy(page, conditions).write();
      case MULTILEVEL -> new MultilevelStudy(page, new SensorField(conditions)).write();
      case GA_SVM -> new GaSvmStudy(page, conditions).write();
      case MLP -> MlpStudy.write(page, conditions);
    }
    return page.finish();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
