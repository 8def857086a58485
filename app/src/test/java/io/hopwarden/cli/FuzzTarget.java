package io.hopwarden.cli;

import static io.hopwarden.protocol.Time.SECOND;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.hopwarden.Hopwarden;
import io.hopwarden.capture.CaptureReader;
import io.hopwarden.capture.Frame;
import io.hopwarden.capture.InputException;
import io.hopwarden.detect.Analysis;
import io.hopwarden.detect.Readings;
import io.hopwarden.detect.Settings;
import io.hopwarden.input.FrameDecoder;
import io.hopwarden.learn.Algorithm;
import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.ModelFile;
import io.hopwarden.learn.Provenance;
import io.hopwarden.learn.Recipe;
import io.hopwarden.learn.Roles;
import io.hopwarden.learn.Trainer;
import io.hopwarden.measure.Meter;
import io.hopwarden.measure.Power;
import io.hopwarden.report.Names;
import io.hopwarden.report.PredictionsCsv;
import io.hopwarden.report.ScoreReport;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.Simulation;
import io.hopwarden.table.Table;
import io.hopwarden.truth.Truth;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Each kind of file that is parsed here, and what a command goes on to do with it. */
enum FuzzTarget {
  CAPTURE {
    @Override
    void use(Path file) throws IOException {
      analyse(List.of(file));
      // Beside a second file, its clock is aligned and its frames are merged.
      Hopwarden.detect(List.of(folder().resolve("ethernet.pcap"), file), SETTINGS);
    }
  },

  /**
   * Each frame gets an array of its own, so that a decoder that reads past it fails. The frames are
   * played many times over, since a verdict takes more of them than a fuzzer can vary.
   */
  FRAMES {
    @Override
    void use(Path file) throws IOException {
      var analysis = new Analysis(SETTINGS);
      var decoder = new FrameDecoder(analysis::accept);
      byte[] capture = Files.readAllBytes(file);
      var copy = new Frame();
      for (int round = 0; round < ROUNDS; round++) {
        try (var reader = CaptureReader.open("frames", new ByteArrayInputStream(capture), 4096)) {
          for (Frame frame = reader.frame(); reader.next(); copy.number++) {
            copy.linkType = frame.linkType;
            copy.bytes = Arrays.copyOfRange(frame.bytes, frame.offset, frame.offset + frame.length);
            copy.length = frame.length;
            copy.originalLength = frame.originalLength;
            copy.stampNanos = round * SECOND + Math.floorMod(frame.stampNanos, SECOND);
            decoder.decode(copy);
          }
        }
      }
      analysis.nodes();
      analysis.notes();
    }
  },

  TRACE("../examples/event-table/events.csv") {
    @Override
    void use(Path file) throws IOException {
      analyse(List.of(file));
    }
  },

  TABLE {
    @Override
    void use(Path file) throws IOException {
      var data = new Dataset(Table.read(file), Roles.INFERRED);
      Model model = new Trainer(data, Recipe.of(Algorithm.SVM, 1)).train((task, done, total) -> {});
      var saved = new ModelFile(Provenance.of(data, List.of()), model);
      predict(saved, data.table());
    }
  },

  /** The checksum is put right, as whoever forges a model would. */
  MODEL(
      "src/test/resources/models/format-1-boosted.json",
      "src/test/resources/models/format-1-mlp.json",
      "src/test/resources/models/format-1-svm-cascade.json",
      "src/test/resources/models/format-1-svm-rbf.json") {
    @Override
    void use(Path file) throws IOException {
      byte[] signed = signed(Files.readString(file, ISO_8859_1));
      ModelFile saved = ModelFile.read(new ByteArrayInputStream(signed), "model");
      String rows = saved.model().positions().isPresent() ? "headless.csv" : "plain.csv";
      predict(saved, Table.read(TABLE.folder().resolve(rows)));
    }
  },

  SCENARIO(
      "../sim/src/main/resources/io/hopwarden/scenario/blackhole.toml",
      "../sim/src/main/resources/io/hopwarden/scenario/multilevel.toml",
      "../sim/src/test/resources/io/hopwarden/scenario/version-1.toml") {
    @Override
    void use(Path file) throws IOException {
      Scenario scenario = Scenarios.load(file.toString(), List.of());
      scenario.toml();
      if (scenario.field().nodes() <= SMALL_NETWORK && scenario.durationSeconds() <= SHORT_RUN) {
        new Simulation(scenario).run();
      }
    }
  },

  TRUTH {
    @Override
    void use(Path file) throws IOException {
      Truth.read(file).onClock(1e9).toJson();
    }
  },

  NAMES {
    @Override
    void use(Path file) throws IOException {
      Names names = Names.read(file);
      KnownNodes.read(file);
      NeverBlock.read(List.of(file.toString()), names);
    }
  };

  private static final Settings SETTINGS = Settings.DEFAULT.withReadings(Readings.parse("12:f32"));
  private static final int ROUNDS = 12;
  private static final int SMALL_NETWORK = 12;
  private static final int SHORT_RUN = 5;

  private final String otherSeeds;

  FuzzTarget(String... otherSeeds) {
    this.otherSeeds = String.join("\n", otherSeeds);
  }

  abstract void use(Path file) throws IOException;

  /** Fails unless the file is used, or refused in one line. */
  void check(Path file) throws IOException {
    try {
      use(file);
    } catch (InputException e) {
      if (e.getMessage().lines().count() != 1 || e.getMessage().endsWith(": null")) {
        throw new AssertionError("not a one-line refusal", e);
      }
    }
  }

  Path folder() {
    return Path.of("src/test/resources/fuzz", name().toLowerCase(Locale.ROOT));
  }

  /** Sound files, and those whose names start with "found-", each of which once showed a fault. */
  List<Path> seeds() throws IOException {
    var seeds = new ArrayList<>(otherSeeds.lines().map(Path::of).toList());
    try (Stream<Path> files = Files.list(folder())) {
      files.sorted().forEach(seeds::add);
    }
    return seeds;
  }

  /** A model's text with the right checksum. */
  static byte[] signed(String model) {
    String body = model.replaceFirst("^[^,]*,[^,]*,", "").strip();
    var crc = new CRC32();
    crc.update(body.getBytes(ISO_8859_1));
    return ("{\"hopwarden_model\":1,\"crc32\":" + crc.getValue() + "," + body).getBytes(ISO_8859_1);
  }

  private static void analyse(List<Path> files) throws IOException {
    Hopwarden.detect(files, SETTINGS);
    Hopwarden.inspect(files);
    Hopwarden.measure(files, Meter.WHOLE_RUN, Power.WIFI);
  }

  private static void predict(ModelFile saved, Table table) throws IOException {
    Model model = saved.model();
    Optional<Evaluation> evaluation = Evaluation.on(table, model);
    ScoreReport.of(table, model, evaluation, saved.provenance().trainedOn(table));
    PredictionsCsv.format(model.labelling().classes(), model.predict(table), evaluation);
  }
}
