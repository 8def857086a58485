package io.hopwarden.compare;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.util.Set;

/**
 * What a worker does with each task of a comparison. It takes the fingerprint too, since that reads
 * every capture, but leaves the checkpoints to the process that reports.
 *
 * @param saved the fingerprints of tasks that need not be run
 */
record Sitting(Examiner examiner, Fingerprints fingerprints, Set<String> saved)
    implements Cluster.Job<Task, Sitting.Attempt> {
  sealed interface Attempt {}

  record Done(String fingerprint, Task.Result result) implements Attempt {}

  record Saved(String fingerprint) implements Attempt {}

  record Refused(String reason) implements Attempt {}

  @Override
  public Attempt run(Task task) throws IOException {
    try {
      String fingerprint = fingerprints.of(task);
      return saved.contains(fingerprint)
          ? new Saved(fingerprint)
          : new Done(fingerprint, examiner.run(task));
    } catch (InputException e) {
      String name = task.subject().name();
      String cause = String.valueOf(e.getMessage());
      return new Refused(cause.startsWith(name) ? cause : name + ": " + cause);
    }
  }
}
