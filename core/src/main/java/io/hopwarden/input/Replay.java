package io.hopwarden.input;

import io.hopwarden.capture.CaptureReader;
import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Telemetry;
import io.hopwarden.protocol.TransmissionSink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Plays the captures or traces of one run to a sink. */
public final class Replay {
  private Replay() {}

  /**
   * Hands every transmission to the sink, in order of time on the first input's clock. A
   * transmission that several inputs hold is handed over once for each. In a long run the calls
   * move to another thread, unless the sink is a {@link Telemetry}; they never overlap, and are
   * over when this returns.
   *
   * @param inputs files, folders, named pipes, or {@code -} for standard input
   * @throws InputException if an input cannot be used, or the inputs are not of one run
   */
  public static Summary run(List<Path> inputs, TransmissionSink sink) throws IOException {
    var notes = new Notes();
    try (var sidecar = Sidecar.whenWorthwhile(sink)) {
      var merge = new Merge(notes, sink instanceof Telemetry ? sink : sidecar);
      return play(inputs, Inputs.find(inputs, notes), Storage::bytesOf, merge);
    }
  }

  /** Plays the files that were found behind some inputs. */
  static Summary play(List<Path> inputs, List<Input> files, Storage.Opener opener, Merge merge)
      throws IOException {
    Notes notes = merge.notes;
    try (var storage = new Storage(files.size(), opener)) {
      List<Source> sources =
          files.size() == 1
              ? List.of(new Source(files.get(0)))
              : Selection.of(files, storage, notes);
      if (sources.isEmpty()) {
        throw nothingIn(inputs);
      }
      if (sources.size() > 1) {
        survey(sources, storage, notes);
      }
      return merge.play(sources, storage);
    }
  }

  static InputException nothingIn(List<Path> inputs) {
    return new InputException(
        inputs.isEmpty()
            ? "no input was given"
            : inputs.get(0) + ": the folder holds no capture or trace");
  }

  private static void survey(List<Source> sources, Storage storage, Notes notes)
      throws IOException {
    var survey = new Survey(sources.size());
    for (Source source : sources) {
      CaptureReader reader = storage.open(source.input);
      survey.read(source, reader);
      storage.release(reader);
    }
    survey.conclude(sources, notes);
  }
}
