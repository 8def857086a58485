package io.hopwarden.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.capture.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private static final String HEADER = "rate,bytes,proto,label\n";
  private static final String ROWS =
      "0.5,1200,tcp,normal\n1.25,34000,udp,Web - XSS\n-3,7,tcp,normal\n";
  private static final String CLEAN = HEADER + ROWS;

  @TempDir Path folder;

  private Table read(byte[] content) throws IOException {
    return Table.read(Files.write(folder.resolve("table"), content));
  }

  private Table read(String content) throws IOException {
    return read(content.getBytes(UTF_8));
  }

  private static String text(Table table) {
    return table.columns().stream().map(Column::name).collect(joining(",", "", "\n"))
        + IntStream.range(0, table.rows())
            .mapToObj(
                row ->
                    table.columns().stream().map(c -> c.text(row)).collect(joining(",", "", "\n")))
            .collect(joining());
  }

  static Stream<String> sameTable() {
    String european = CLEAN.replace(',', ';').replace('.', ',');
    String spaced = CLEAN.replace("Web - XSS", "\"Web - XSS\"").replace(',', ' ');
    return Stream.of(
        CLEAN,
        CLEAN.strip(),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('\n', '\r'),
        CLEAN.replace(',', '\t'),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replaceAll("[^,\n]+", " \"$0\""),
        CLEAN.replace(" - ", " \u2013 "),
        CLEAN.replace(" - ", " \ufffd "),
        CLEAN.replace("34000", "\"34,000\""),
        CLEAN.replace("34000", "3.4E+04").replace("0.5", "50%"),
        european,
        european.replace("34000", "34.000").replace("1200", "1\u00a0200"),
        spaced,
        spaced.replace('.', ','),
        CLEAN.replace("Web - XSS", "\"Web - XSS\"").replace(",", "   ").replace("\n", "  \r\n "),
        "sep=;\n" + european,
        "Results of May,,,\n,,,\n" + CLEAN,
        "Exported,2024\n\n" + CLEAN,
        "traffic,,kind,\n" + CLEAN,
        "Run,5,Seed,7\n" + CLEAN,
        HEADER + "1/s,B,,\n" + ROWS,
        HEADER + "-,-,,\n" + ROWS,
        CLEAN.replace("normal\n1.25", "normal\n \n,,,\n" + HEADER + "1.25"),
        CLEAN + "Total,35207,,\n,,,\n",
        CLEAN.replaceAll("(?m)^([^,]+)(.*)$", "$1$2,$1"),
        "% it's a comment\n@RELATION r\n@attribute 'rate' real\n@attribute bytes numeric\n"
            + "@attribute \"proto\" {tcp, udp}\n@attribute label{normal,'Web - XSS'}\n@data\n% more\n"
            + ROWS.replace("Web - XSS", "'Web - XSS'"));
  }

  @ParameterizedTest
  @MethodSource
  void sameTable(String saved) throws IOException {
    assertThat(text(read(saved))).isEqualTo(CLEAN);
  }

  @Test
  void encodingsOfWindowsGiveTheSameTable() throws IOException {
    assertThat(text(read(CLEAN.replace(" - ", " \u0096 ").getBytes(ISO_8859_1)))).isEqualTo(CLEAN);
    assertThat(text(read(("\ufeff" + CLEAN).getBytes(UTF_16LE)))).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "?", "-", "NaN", "Infinity", "-inf", "n/a", "#DIV/0!", "1e999"})
  void missingValues(String cell) throws IOException {
    Column rate = read(CLEAN.replace("0.5", cell)).column("Rate").orElseThrow();

    assertThat(rate.number(0)).isNaN();
    assertThat(rate.missing()).isOne();
    assertThat(rate.number(1)).isEqualTo(1.25f);
  }

  static Stream<List<String>> refusals() {
    return Stream.of(
        List.of(CLEAN + "1,2,tcp\n", "line 5: has 3 cells where the table has 4 columns"),
        List.of(HEADER.replace("label", "label,remark") + ROWS, "line 2: has 4 cells"),
        List.of("rate,bytes,proto\n" + ROWS, "line 2: has 4 cells"),
        List.of("a b,c,label\nx y,1,z\nx y,2,z\nx y,z\n", "line 4: has 2 cells"),
        List.of(CLEAN + "1,2,tcp,normal,5\n", "line 5: has 5 cells"),
        List.of(
            CLEAN + "1,2,tcp,\"normal\n1,2,tcp,normal\n",
            "line 5: has a quote that is never closed"),
        List.of(
            "a;label\n1,234;x\n5,678;y\n",
            "line 2: the comma in 1,234 may mark decimals or thousands"),
        List.of(
            "@relation r\n@attribute a real\n@attribute b real\n@data\n{0 1, 1 5}\n",
            "sparse ARFF"),
        List.of("@relation r\n@attribute a real\n", "no @data"),
        List.of("\1\0\0\0\2\0", "is not a table"),
        List.of(CLEAN + "x".repeat(Splitter.MAX_RECORD + 1), "is longer than"),
        List.of(HEADER, "no rows"),
        List.of("", "no rows"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource
  void refusals(List<String> contentAndCause) {
    assertThatThrownBy(() -> read(contentAndCause.get(0)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("table", contentAndCause.get(1));
  }

  @Test
  void aFileWithoutHeaderKeepsItsFirstRow() throws IOException {
    assertThat(text(read(ROWS))).isEqualTo("column 1,column 2,column 3,column 4\n" + ROWS);
    assertThat(read("a,x\nb,y\na,y\n").rows()).isEqualTo(3);
    assertThat(read("proto,kind\na,x\nb,y\na,y\n").rows()).isEqualTo(3);
  }

  @Test
  void kddIsKnownByItsRows() throws IOException {
    Table table = read(("0,tcp,http,SF" + ",1".repeat(37) + ",smurf.,21\n").repeat(2));

    assertThat(table.column("label").orElseThrow().text(1)).isEqualTo("smurf.");
    assertThat(table.description().isDerivedFromLabel(table.columns().get(42).name())).isTrue();
    assertThat(table.description().families()).containsEntry("smurf", "dos");
  }

  @Test
  void kddThatLacksAFeatureGetsNoWrongNames() throws IOException {
    Table table = read(("0,tcp,http,SF" + ",1".repeat(36) + ",smurf.,21\n").repeat(2));

    assertThat(table.description().name()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {50, Layout.HEAD_BYTES / 5})
  void decimalCommasMayStartLate(int rows) throws IOException {
    String plain = "rate,label\n" + "12,dos\n".repeat(rows);

    assertThat(text(read(plain + "\"0,25\",dos\n"))).endsWith("12,dos\n0.25,dos\n");
    assertThat(text(read(plain.replace(',', ';') + "0,25;dos\n"))).endsWith("12,dos\n0.25,dos\n");
  }

  @Test
  void laterRowsTellWhatACommaMeans() throws IOException {
    String start = "rate,label\n\"1,125\",dos\n" + "12,dos\n".repeat(50);

    assertThat(text(read(start + "\"0,5\",dos\n3,dos\n"))).contains("\n1.125,");
    assertThat(text(read(start + "0.5,dos\n3,dos\n"))).contains("\n1125,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"rate\" \"label\"\n\"1\" 0.5 \"dos\"\n\"7\" NA \"normal\"\n\"9\" 2 \"dos\"\n",
        "rate\tlabel\n1\t0.5\tdos\n7\tNA\tnormal\n9\t2\tdos\n",
        "\"\",\"rate\",\"label\"\n\"1\",0.5,\"dos\"\n\"7\",NA,\"normal\"\n\"9\",2,\"dos\"\n"
      })
  void rowNamesOfRAreAnUnnamedColumn(String saved) throws IOException {
    assertThat(text(read(saved))).isEqualTo("unnamed,rate,label\n1,0.5,dos\n7,,normal\n9,2,dos\n");
  }

  @Test
  void mostRowsMayOmitAnEmptyLastCellButNoneMayLoseMore() throws IOException {
    String remarked = HEADER.replace("label", "label,remark") + ROWS + "1,2,tcp,normal,odd\n";

    Table table = read(remarked);

    assertThat(text(table)).endsWith("-3,7,tcp,normal,\n1,2,tcp,normal,odd\n");
    assertThat(table.notes()).singleElement().asString().contains("end after 4 cells");
    assertThatThrownBy(() -> read(remarked + "1,tcp,normal\n"))
        .hasMessageContaining("line 6: has 3 cells");
  }

  @Test
  void selectedRowsKeepTheirCells() throws IOException {
    assertThat(text(read(CLEAN + "?,1,gre,x\n").select("part", new int[] {3, 1})))
        .isEqualTo(HEADER + ",1,gre,x\n1.25,34000,udp,Web - XSS\n");
  }

  @Test
  void filesAreJoinedByColumnName() throws IOException {
    Files.writeString(folder.resolve("README.md"), "Some, words");
    Files.writeString(folder.resolve("a.csv"), CLEAN);
    try (var out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("b.gz")))) {
      out.write("LABEL;proto;bytes;rate\nscan;icmp;9;2,5\n".getBytes(UTF_8));
    }

    Table table = Table.read(folder);

    assertThat(text(table)).isEqualTo(CLEAN + "2.5,9,icmp,scan\n");
    assertThat(table.notes()).singleElement().asString().contains("README.md");
    Files.writeString(folder.resolve("c.csv"), "rate,label\n1,normal\n");
    assertThatThrownBy(() -> Table.read(folder))
        .hasMessageContaining("c.csv: has no column 'bytes'");
  }

  @Test
  void cutCompressedDataIsRefused() throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(CLEAN.getBytes(UTF_8));
    }
    assertThatThrownBy(() -> read(Arrays.copyOf(packed.toByteArray(), packed.size() - 12)))
        .hasMessageContaining("cut short");
  }

  @Test
  void foldersOfCallsBecomeCounts() throws IOException {
    var archive = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(archive)) {
      for (var trace :
          Map.of("Attack/Shell_3/a.txt", "5 5 5 7 ", "Training_Data_Master/b.txt", "7 5 ")
              .entrySet()) {
        zip.putNextEntry(new ZipEntry(trace.getKey()));
        zip.write(trace.getValue().getBytes(UTF_8));
      }
    }

    assertThat(text(read(archive.toByteArray())))
        .isEqualTo("label,run,5,5>5,5>7,7,7>5\nShell,Shell_3,3,2,1,1,0\nnormal,,1,0,0,1,1\n");
  }

  @Test
  void longNumbersOfAVerbatimColumnStayApart() throws IOException {
    Path file = Files.writeString(folder.resolve("t"), "run,x\n1700000001,1\n1700000002,2\n");

    assertThat(Table.read(List.of(file), Set.of("run")).columns().get(0).categories().names())
        .containsExactly("1700000001", "1700000002");
  }

  /** Long enough to cross many buffers, with runs of equal lines and quoted line breaks. */
  @Test
  void randomCellsSurviveWritingAndReading() throws IOException {
    var random = new Random(1);
    var numbers = new ArrayList<Float>();
    var words = new ArrayList<String>();
    var csv = new StringBuilder("number,word\n");
    while (numbers.size() < 60_000) {
      double number = random.nextGaussian() * Math.pow(10, random.nextInt(-6, 9));
      String word =
          "w"
              + random.ints(3, 0, 4).mapToObj(i -> "a,\"\n".substring(i, i + 1)).collect(joining())
              + "w";
      for (int copies = random.nextInt(4); copies >= 0; copies--) {
        numbers.add((float) number);
        words.add(word);
        csv.append(
            number
                + ",\""
                + word.replace("\"", "\"\"")
                + (random.nextInt(3) > 0 ? "\"\r\n" : "\"\n"));
      }
    }

    Table table = read(csv.toString());

    assertThat(IntStream.range(0, table.rows()).mapToObj(table.columns().get(0)::number).toList())
        .isEqualTo(numbers);
    assertThat(IntStream.range(0, table.rows()).mapToObj(table.columns().get(1)::text).toList())
        .isEqualTo(words);
  }

  @Test
  void windows1252IsReadWhereverItStarts() throws IOException {
    Charset windows = Charset.forName("windows-1252");
    String late = CLEAN + ROWS.repeat(Layout.HEAD_BYTES / ROWS.length()) + "1,2,tcp,d\u00e9ni\n";

    assertThat(text(read("d\u00e9bit;label\n1\u00a0200,5;\u0153uf cass\u00e9".getBytes(windows))))
        .isEqualTo("d\u00e9bit,label\n1200.5,\u0153uf cass\u00e9\n");
    assertThat(text(read(late.getBytes(windows)))).isEqualTo(late);
    assertThat(text(read(late))).isEqualTo(late);
  }

  @Test
  void addressesAreNoSignOfDecimalCommas() throws IOException {
    String table = "peer,rate\n192.168.100.101,1.125\n192.168.100.102,0.5\n";

    assertThat(text(read(table.replace(',', '\t')))).isEqualTo(table);
  }

  @Test
  void arffTakesBothQuotesAndEscapes() throws IOException {
    String arff =
        """
        @relation r
        @attribute bin string
        @attribute class {"normal", "it's, bad"}
        @data % rows
        '\\'(1, 2]\\'',"normal"
        "a\\\\","it's, bad"
        """;

    assertThat(text(read(arff))).isEqualTo("bin,class\n'(1, 2]',normal\na\\,it's, bad\n");
  }

  @Test
  void aRowOfUnknownValuesKeepsItsPlace() throws IOException {
    assertThat(text(read(CLEAN + "?,NaN,?,?\n" + ROWS))).isEqualTo(CLEAN + ",,,\n" + ROWS);
  }
}
