package io.hopwarden.input;

import io.hopwarden.capture.CaptureReader;
import io.hopwarden.capture.InputException;
import io.hopwarden.capture.NotACaptureException;
import io.hopwarden.trace.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Picks, from several files, the captures or the traces that make up a run. */
final class Selection {
  static final String EACH = "If they are separate runs, give each as a path and add --each";

  private final List<Source> captures = new ArrayList<>();
  private final List<Source> traces = new ArrayList<>();
  private final List<String> strays = new ArrayList<>();
  private boolean wholeRun;

  private Selection() {}

  /** Makes every input readable more than once, and leaves out the stray files in folders. */
  static List<Source> of(List<Input> files, Storage storage, Notes notes) throws IOException {
    for (Input file : files) {
      if (file.stream()) {
        storage.keep(file);
      }
    }
    var selection = new Selection();
    for (Input file : files) {
      selection.sort(file, storage);
    }
    selection.strays.forEach(notes::skipped);
    return selection.captures.isEmpty() ? selection.tracesOfOneRun() : selection.captures(notes);
  }

  private void sort(Input file, Storage storage) throws IOException {
    try {
      CaptureReader reader = storage.open(file);
      boolean evidence = file.inFolder() && reader.isEvidence();
      storage.release(reader);
      if (evidence) {
        strays.add(file.name() + ": evidence that hopwarden wrote");
        return;
      }
      (reader instanceof Trace ? traces : captures).add(new Source(file));
      wholeRun |= reader instanceof Trace trace && trace.isWholeRun();
    } catch (NotACaptureException e) {
      if (!file.inFolder()) {
        throw e;
      }
      strays.add(String.valueOf(e.getMessage()));
    }
  }

  private List<Source> tracesOfOneRun() throws InputException {
    if (wholeRun && traces.size() > 1) {
      throw new InputException(
          name(traces, 0) + " and " + name(traces, 1) + ": one trace holds a whole run. " + EACH);
    }
    return traces;
  }

  /** A simulator may write both, and the captures say more. */
  private List<Source> captures(Notes notes) throws InputException {
    for (Source trace : traces) {
      if (!trace.input.inFolder()) {
        throw new InputException(
            trace.input.name() + " is a trace and " + name(captures, 0) + " a capture. " + EACH);
      }
      notes.skipped(trace.input.name() + ": a trace among captures; give it alone to read it");
    }
    return captures;
  }

  private static String name(List<Source> sources, int index) {
    return sources.get(index).input.name();
  }
}
