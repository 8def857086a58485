package io.hopwarden.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.StringReader;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;

class ChartTest {
  @ParameterizedTest
  @CsvSource({
    "0.03, 0.97, 0.0 0.2 0.4 0.6 0.8 1.0",
    "100, 600, 100 200 300 400 500 600",
    "1, 3, 1 2 3",
    "-0.7, 1.2, −1.0 −0.5 0.0 0.5 1.0 1.5",
    "0.1, 0.3, 0.10 0.15 0.20 0.25 0.30",
    "4, 4, 2 3 4 5 6",
    "0, 0, 0.0 0.2 0.4 0.6 0.8 1.0"
  })
  void ticksAreRoundAndCoverTheData(double least, double most, String labels) {
    var scale = new Scale(Axis.of("x"), DoubleStream.of(least, Double.NaN, most));
    assertThat(scale.ticks.stream().map(Scale::label)).containsExactly(labels.split(" "));
  }

  @Test
  void barsStartAtZeroAndAnUnknownOneIsMarked() throws Exception {
    var values = List.of(Estimate.of(40), Estimate.of(80), Estimate.UNKNOWN);
    var series = List.of(new Bars.Series("s", values));
    var bars = new Bars("b", "", "", List.of("p", "q", "r"), Axis.of("y"), series);

    List<Double> heights =
        elements(bars, "rect").stream()
            .filter(rect -> rect.getAttribute("fill").startsWith("url"))
            .map(rect -> Double.parseDouble(rect.getAttribute("height")))
            .toList();
    assertThat(heights).hasSize(2);
    assertThat(heights.get(1)).isCloseTo(2 * heights.get(0), within(0.1));
    assertThat(elements(bars, "text")).extracting(Node::getTextContent).contains("n/a");
  }

  @Test
  void textStaysTextAndAnUnknownPointLeavesAGap() throws Exception {
    String name = "</text><script>&\"%s";
    var points = List.of(point(1, 1), point(2, Double.NaN), point(3, 2), point(4, 3));
    var plot =
        new Plot(
            name,
            name + "\0",
            Axis.of(name),
            Axis.of("y"),
            List.of(new Plot.Series(name, Plot.Style.CURVE, points)));

    assertThat(elements(plot, "text")).extracting(Node::getTextContent).contains(name);
    assertThat(elements(plot, "path").get(0).getAttribute("d")).matches("M[^ML]+M[^ML]+L[^ML]+");
  }

  @Test
  void noTwoSeriesLookAlikeInGrey() {
    List<Ink> inks = IntStream.range(0, 8).mapToObj(Ink::of).toList();
    assertThat(inks).extracting(Ink::marker).doesNotHaveDuplicates();
    assertThat(inks).extracting(Ink::dashes).doesNotHaveDuplicates();
  }

  private static Plot.Point point(double x, double y) {
    return new Plot.Point(x, y);
  }

  private static List<Element> elements(Chart chart, String tag) throws Exception {
    var found =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(chart.svg())))
            .getElementsByTagName(tag);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }
}
