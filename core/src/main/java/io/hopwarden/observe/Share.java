package io.hopwarden.observe;

/** How often something happened lately: old trials fade by halves. */
public final class Share {
  private final double memory;
  private double events;
  private double trials;

  /** Remembers about this many trials. */
  public Share(double memory) {
    this.memory = memory;
  }

  public void add(double newEvents, double newTrials) {
    events += newEvents;
    trials += newTrials;
    if (trials > memory) {
      events /= 2;
      trials /= 2;
    }
  }

  public double events() {
    return events;
  }

  public double trials() {
    return trials;
  }

  public double value() {
    return events / Math.max(1, trials);
  }
}
