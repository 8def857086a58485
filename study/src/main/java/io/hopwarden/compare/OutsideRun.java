package io.hopwarden.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.InputException;
import io.hopwarden.detect.Verdict;
import io.hopwarden.protocol.Time;
import io.hopwarden.truth.JsonInput;
import io.hopwarden.truth.Truth;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a researcher's program on copies of the captures, under names that tell nothing. */
final class OutsideRun {
  private static final long MAX_OUTPUT_BYTES = 64 << 20;
  private static final int POLL_MILLIS = 50;
  private static final int QUOTED_BYTES = 200;
  private static final Pattern EXTENSION =
      Pattern.compile("(\\.(pcap|pcapng|cap|tr))?(\\.(gz|xz|zst))?$");

  private OutsideRun() {}

  /** Whatever goes wrong with the program makes a failed score. */
  static Score score(Entrant.Outside entrant, List<Path> captures, Truth truth) throws IOException {
    try (var scratch = new Scratch()) {
      Path folder = Files.createDirectory(scratch.folder.resolve("captures"));
      for (int i = 0; i < captures.size(); i++) {
        Matcher extension = EXTENSION.matcher(captures.get(i).toString().toLowerCase(Locale.ROOT));
        String name = String.format(Locale.ROOT, "%05d", i + 1);
        Files.copy(
            captures.get(i), folder.resolve(extension.find() ? name + extension.group() : name));
      }
      try {
        long start = System.nanoTime();
        Path output = run(entrant, scratch, folder);
        double seconds = Time.seconds(System.nanoTime() - start);
        return Score.of(truth, accusations(output), seconds);
      } catch (InputException e) {
        String cause = String.valueOf(e.getMessage());
        return Score.failed(truth, cause.replace(folder.toString(), "CAPTURES"));
      }
    }
  }

  private static Path run(Entrant.Outside entrant, Scratch scratch, Path captures)
      throws IOException {
    var command = new ArrayList<>(entrant.command());
    command.add(captures.toString());
    File out = scratch.folder.resolve("out").toFile();
    File err = scratch.folder.resolve("err").toFile();
    long start = System.nanoTime();
    Process process;
    try {
      process =
          scratch.start(
              new ProcessBuilder(command)
                  .directory(entrant.folder().toAbsolutePath().normalize().toFile())
                  .redirectOutput(out)
                  .redirectError(err));
    } catch (IOException e) {
      throw new InputException(String.valueOf(e.getMessage()));
    }
    process.getOutputStream().close();
    try {
      while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        if (Time.seconds(System.nanoTime() - start) > entrant.timeoutSeconds()) {
          throw new InputException("it ran past --timeout, and was stopped");
        }
        if (out.length() + err.length() > MAX_OUTPUT_BYTES) {
          throw new InputException("it printed more than 64 MiB, and was stopped");
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
    if (process.exitValue() != 0) {
      throw new InputException("exit status " + process.exitValue() + lastWords(err));
    }
    return out.toPath();
  }

  private static String lastWords(File err) throws IOException {
    try (InputStream in = Files.newInputStream(err.toPath())) {
      in.skipNBytes(Math.max(0, err.length() - QUOTED_BYTES));
      List<String> lines = new String(in.readNBytes(QUOTED_BYTES), UTF_8).strip().lines().toList();
      return lines.isEmpty() ? "" : ": " + lines.get(lines.size() - 1);
    }
  }

  private static List<Accusation> accusations(Path output) throws IOException {
    JsonInput nodes;
    try (InputStream in = Files.newInputStream(output)) {
      nodes = JsonInput.read("its output", in).require("nodes");
    }
    if (nodes.isNull()) {
      throw nodes.wrong("must be a list");
    }
    var accusations = new ArrayList<Accusation>();
    for (JsonInput node : nodes.items()) {
      List<String> addresses =
          node.require("addresses").texts().stream().map(Truth::address).toList();
      if (verdict(node.require("verdict")) == Verdict.MALICIOUS) {
        if (addresses.isEmpty()) {
          throw node.wrong("is malicious, but has no address");
        }
        String attack = node.get("attacks").texts().stream().findFirst().orElse("");
        accusations.add(new Accusation(addresses, attack, node.get("first_alarm_s").number()));
      }
    }
    return accusations;
  }

  private static Verdict verdict(JsonInput verdict) throws InputException {
    String text = verdict.text();
    return Arrays.stream(Verdict.values())
        .filter(known -> known.name().equalsIgnoreCase(text))
        .findAny()
        .orElseThrow(() -> verdict.wrong("must be malicious, suspect, normal or unobserved"));
  }
}
