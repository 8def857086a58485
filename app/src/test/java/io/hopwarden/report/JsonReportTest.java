package io.hopwarden.report;

import static io.hopwarden.report.Results.blackhole;
import static io.hopwarden.report.Results.each;
import static io.hopwarden.report.Results.ethernet;
import static io.hopwarden.report.Results.normal;
import static io.hopwarden.report.Results.one;
import static io.hopwarden.report.Results.unobserved;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.detect.Blindness;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class JsonReportTest {
  private static final JsonMapper JSON = new JsonMapper();

  @Test
  void hasTheDocumentedFields() {
    var runs = one(blackhole(6, ethernet("a.pcap", 20)), unobserved(2, Blindness.NEVER_HEARD));
    String expected =
        """
        {"schema": 1, "frames": 48211, "start_s": 1700000000.000000001, "end_s": 1700003700.000000001,
         "files": ["a.pcap"], "notes": ["a.pcap is cut short"],
         "nodes": [
          {"id": "02:00:00:00:00:06", "name": "Süd", "addresses": ["02:00:00:00:00:06", "10.0.0.6"],
           "verdict": "malicious", "attacks": ["blackhole"], "first_alarm_s": 1700000021.400000001,
           "handed": 684, "sent_on": 0,
           "evidence": [{"attack": "blackhole", "verdict": "malicious", "since_s": 1700000020.000000001,
             "summary": "took 684 packets to relay and sent on none",
             "frames": [{"file": "a.pcap", "number": 20, "comment": "handed to it"}]}]},
          {"id": "02:00:00:00:00:02", "addresses": ["02:00:00:00:00:02", "10.0.0.2"],
           "verdict": "unobserved", "reason_code": "never_heard", "reason": "%s", "advice": "%s",
           "attacks": [], "first_alarm_s": null, "handed": 0, "sent_on": 0, "evidence": []}]}
        """
            .formatted(Blindness.NEVER_HEARD.reason(), Blindness.NEVER_HEARD.advice());

    assertThat(JSON.readTree(JsonReport.format(runs, new Names(Map.of("10.0.0.6", "Süd")))))
        .isEqualTo(JSON.readTree(expected));
  }

  @Test
  void timesArePlainDecimalsExactToTheNanosecond() {
    assertThat(JsonReport.format(one(blackhole(6)), Names.NONE))
        .contains("\"first_alarm_s\":1700000021.400000001,");
    assertThat(List.of(0L, 1L, 100 * Results.SECOND))
        .map(Text::seconds)
        .containsExactly("0", "0.000000001", "100");
  }

  @Test
  void eachRunIsAnEntryEvenIfThereIsOnlyOne() {
    var json = JSON.readTree(JsonReport.format(List.of(each("seed \"1\"", normal(1))), Names.NONE));

    assertThat(json.propertyNames()).containsExactly("schema", "runs");
    assertThat(json.at("/runs/0/run").asString()).isEqualTo("seed \"1\"");
    assertThat(json.at("/runs/0/nodes/0/verdict").asString()).isEqualTo("normal");
  }
}
