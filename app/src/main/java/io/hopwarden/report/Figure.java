package io.hopwarden.report;

import io.hopwarden.learn.Metrics;

/** The overall figures of an evaluation, in the order in which they are reported. */
enum Figure {
  ACCURACY("accuracy"),
  MACRO_F1("macro-F1"),
  FALSE_POSITIVE_RATE("false-positive rate"),
  SPECIFICITY("specificity"),
  DETECTION_RATE("detection rate"),
  G_MEAN("g-mean"),
  AUC("AUC");

  final String title;

  Figure(String title) {
    this.title = title;
  }

  double of(Metrics metrics) {
    return switch (this) {
      case ACCURACY -> metrics.confusion().accuracy();
      case MACRO_F1 -> metrics.confusion().macroF1();
      case FALSE_POSITIVE_RATE -> metrics.falsePositiveRate();
      case SPECIFICITY -> metrics.specificity();
      case DETECTION_RATE -> metrics.detectionRate();
      case G_MEAN -> metrics.confusion().gMean();
      case AUC -> metrics.auc();
    };
  }
}
