package io.hopwarden.report;

import io.hopwarden.chart.Cell;
import io.hopwarden.compare.Tally;

/** The figures of a comparison, in the order in which they are reported. */
enum ScoreColumn {
  FOUND("Found"),
  FOUND_SHARE("Found (%)"),
  ACCUSED("Accused"),
  ACCUSED_SHARE("Accused (%)"),
  ERRORS("Errors"),
  NAMED("Named right"),
  ALARM("Alarm (s)"),
  ALARM_OF_ALL("Alarm of all (s)"),
  COST("Cost (ms)"),
  FAILED("Failed");

  final String title;

  ScoreColumn(String title) {
    this.title = title;
  }

  Cell of(Tally tally) {
    return switch (this) {
      case FOUND -> Cell.outOf(tally.found(), tally.attackers());
      case FOUND_SHARE -> Cell.of(tally.foundShare().times(100), 0);
      case ACCUSED -> Cell.outOf(tally.accused(), tally.honest());
      case ACCUSED_SHARE -> Cell.of(tally.accusedShare().times(100), 1);
      case ERRORS -> Cell.of(tally.failed() > 0 ? Double.NaN : tally.errors(), 0);
      case NAMED -> Cell.of(tally.named());
      case ALARM -> Cell.of(tally.medianDelaySeconds(), 1);
      case ALARM_OF_ALL -> Cell.of(tally.medianDelayOfAllSeconds(), 1);
      case COST -> Cell.of(tally.meanCostSeconds() * 1000, 0);
      case FAILED -> Cell.outOf(tally.failed(), tally.runs());
    };
  }
}
