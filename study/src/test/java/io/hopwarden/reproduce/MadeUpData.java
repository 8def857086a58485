package io.hopwarden.reproduce;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files in the form of the public data sets, packed as they are downloaded, with made-up rows. */
final class MadeUpData {
  private final SplittableRandom random = new SplittableRandom(1);

  static void writeAll(Path folder) throws IOException {
    var data = new MadeUpData();
    zip(folder.resolve("iris.zip"), Map.of("iris.data", iris(), "iris.names", "Notes"));
    Path deep = Files.createDirectories(folder.resolve("some/where"));
    List<String> kinds = List.of("normal.", "smurf.", "satan.", "phf.", "perl.");
    gzip(deep.resolve("kddcup.data_10_percent.gz"), data.kdd(kinds));
    gzip(deep.resolve("corrected.gz"), data.kdd(List.of("normal.", "smurf.", "mailbomb.")));
    zip(
        folder.resolve("MachineLearningCSV.zip"),
        Map.of(
            "MachineLearningCVE/Tuesday-WorkingHours.pcap_ISCX.csv", data.flows("FTP-Patator", 0),
            "MachineLearningCVE/Friday-DDos.pcap_ISCX.csv", data.flows("DDoS", 1)));
    zip(folder.resolve("ADFA-LD.zip"), data.traces());
  }

  /** Sepal means are 4 and 5 in turn; petal means are 1 for setosa and 3 for versicolor. */
  static String iris() {
    List<String> species = List.of("setosa", "versicolor", "virginica");
    return lines(
        150,
        row ->
            "%d,3,%s,%s,Iris-%s"
                .formatted(
                    5 + 2 * (row % 2),
                    1 + 2 * (row / 50) + row % 50 / 200.0,
                    1 + 2 * (row / 50) - row % 50 / 200.0 + row % 5 / 1000.0,
                    species.get(row / 50)));
  }

  /** Each of the first two kinds has its own high column; a third looks normal in the test file. */
  private String kdd(List<String> kinds) {
    return lines(
        600,
        row -> {
          int kind = row % kinds.size();
          int high = kinds.get(kind).equals("mailbomb.") ? 0 : kind;
          return random.nextInt(9) + ",tcp,http,SF," + numbers(37, high) + "," + kinds.get(kind);
        });
  }

  private String flows(String attack, int high) {
    return " Flow Duration, Flow IAT Mean,Fwd IAT Total, Idle Max, Label\n"
        + lines(
            200,
            row -> row % 2 == 0 ? numbers(4, -1) + ",BENIGN" : numbers(4, high) + "," + attack);
  }

  private Map<String, String> traces() {
    var files = new TreeMap<String, String>();
    for (int i = 0; i < 60; i++) {
      String normal = i % 2 == 0 ? "Training" : "Validation";
      files.put("ADFA-LD/" + normal + "_Data_Master/U-" + i + ".txt", calls(1));
      files.put("ADFA-LD/Attack_Data_Master/Adduser_" + i % 6 + "/U-" + i + ".txt", calls(3));
    }
    return files;
  }

  private String calls(int lowest) {
    return random.ints(60, lowest, lowest + 4).mapToObj(call -> call + " ").collect(joining());
  }

  private String numbers(int count, int high) {
    return IntStream.range(0, count)
        .mapToObj(i -> String.valueOf(random.nextInt(50) + (i == high ? 1000 : 0)))
        .collect(joining(","));
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
  }

  private static void gzip(Path file, String text) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(UTF_8));
    }
  }

  private static void zip(Path file, Map<String, String> members) throws IOException {
    try (var out = new ZipOutputStream(Files.newOutputStream(file))) {
      for (var member : members.entrySet()) {
        out.putNextEntry(new ZipEntry(member.getKey()));
        out.write(member.getValue().getBytes(UTF_8));
      }
    }
  }
}
