package io.hopwarden.reproduce;

import io.hopwarden.chart.Cell;

/** Something that a paper states, and what the run made of it. */
record Claim(String what, String printed, String ours, Result result) {
  /** Two rates of error agree if neither is more than this many times the other. */
  static final double TOLERANCE = 1.25;

  enum Result {
    YES,
    /** Ours is better by more than the tolerance. */
    EXCEEDED,
    NO
  }

  static Claim that(String what, String printed, String ours, boolean holds) {
    return new Claim(what, printed, ours, holds ? Result.YES : Result.NO);
  }

  /** Holds if ours rounds to the printed digits. */
  static Claim digits(String what, double printed, double ours, int decimals) {
    return same(what, Cell.of(printed, decimals).text(), Cell.of(ours, decimals).text());
  }

  static Claim same(String what, String printed, String ours) {
    return that(what, printed, ours, printed.equals(ours));
  }

  /** A share of which more is better. */
  static Claim success(String what, double printed, double ours) {
    return new Claim(what, Page.share(printed), Page.share(ours), judge(1 - printed, 1 - ours));
  }

  /** A share of which less is better. */
  static Claim error(String what, double printed, double ours) {
    return new Claim(what, Page.share(printed), Page.share(ours), judge(printed, ours));
  }

  private static Result judge(double printedError, double ourError) {
    if (ourError * TOLERANCE < printedError) {
      return Result.EXCEEDED;
    }
    return ourError <= printedError * TOLERANCE ? Result.YES : Result.NO;
  }
}
