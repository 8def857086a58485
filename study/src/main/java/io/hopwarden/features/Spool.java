package io.hopwarden.features;

import static java.nio.file.StandardOpenOption.WRITE;

import io.hopwarden.capture.InputException;
import io.hopwarden.input.Replay;
import io.hopwarden.protocol.Address;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One run's rows, waiting in a file until the run has ended: only then is it known which node has
 * an attacker's address, and whether any has.
 */
final class Spool {
  private static final int BUFFER = 1 << 16;

  final List<String> notes = new ArrayList<>();
  private final Capture run;
  private final View view;
  private final Path file;
  private final Map<String, String> ips = new HashMap<>();
  private @Nullable Labels labels;
  long rows;

  Spool(Capture run, View view, Path file) {
    this.run = run;
    this.view = view;
    this.file = file;
  }

  Spool fill(Windowing windowing) throws IOException {
    try (var out =
        new DataOutputStream(
            new BufferedOutputStream(Files.newOutputStream(file, WRITE), BUFFER))) {
      var windows = new Windows(windowing, view, period -> period.forEach(w -> write(w, out)));
      notes.addAll(CaseFolder.news(Replay.run(Captures.inputs(run), windows).notes()));
      windows.finish();
      notes.addAll(windows.network().notes());
      windows.nodes().forEach(node -> ips.put(node.address().toString(), node.ip()));
      if (run.truth().isPresent()) {
        labels = new Labels(run.truthSource() + ", for " + run.name(), run.truth().get(), windows);
        notes.addAll(labels.notes);
      }
      return this;
    } catch (UncheckedIOException e) {
      throw InputException.of(file.toString(), Objects.requireNonNull(e.getCause()));
    }
  }

  private void write(Window window, DataOutputStream out) {
    String node = window.node().address().toString();
    try {
      for (View.Row row : view.rows(window)) {
        out.writeUTF(node);
        out.writeUTF(row.receiver().equals(Address.NONE) ? "" : row.receiver().toString());
        out.writeLong(window.period().index());
        out.writeLong(row.timeNanos());
        for (double value : row.values()) {
          out.writeDouble(value);
        }
        rows++;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void replay(Extraction.Reader reader) throws IOException {
    try (var in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER))) {
      for (long row = 0; row < rows; row++) {
        String node = in.readUTF();
        String receiver = in.readUTF();
        long window = in.readLong();
        long timeNanos = in.readLong();
        double[] values = new double[view.columns().size()];
        for (int i = 0; i < values.length; i++) {
          values[i] = in.readDouble();
        }
        String ip = ips.getOrDefault(node, "");
        String label = labels == null ? "" : labels.of(node, timeNanos);
        reader.accept(
            new Extraction.Line(run.name(), node, ip, receiver, window, timeNanos, values, label));
      }
    }
  }
}
