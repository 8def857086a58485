package io.hopwarden.classifier;

/** Hears how far long work has come. It may be called from any thread. */
public interface Progress {
  Progress NONE = (task, done, total) -> {};

  void report(String task, int done, int total);

  default Progress within(String stage) {
    return (task, done, total) -> report(stage + ": " + task, done, total);
  }
}
