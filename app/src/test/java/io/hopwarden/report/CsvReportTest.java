package io.hopwarden.report;

import static io.hopwarden.report.Results.blackhole;
import static io.hopwarden.report.Results.each;
import static io.hopwarden.report.Results.normal;
import static io.hopwarden.report.Results.one;
import static io.hopwarden.report.Results.suspect;
import static io.hopwarden.report.Results.unobserved;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.detect.Blindness;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvReportTest {
  @Test
  void hasARowPerNode() throws IOException {
    var runs = one(blackhole(6), suspect(4), unobserved(2, Blindness.NEVER_HEARD));

    assertThat(CsvReport.format(runs, new Names(Map.of("10.0.0.6", "roof"))))
        .isEqualTo(
            """
            id,name,addresses,verdict,attacks,first_alarm_s,since_s,handed,sent_on,reason,summary
            02:00:00:00:00:06,roof,02:00:00:00:00:06 10.0.0.6,malicious,blackhole,1700000021.400000001,1700000020.000000001,684,0,,took 684 packets to relay and sent on none
            02:00:00:00:00:04,,02:00:00:00:00:04 10.0.0.4,suspect,greyhole,,1700000075.000000001,40,30,,"took 40 packets to relay, and sent on 30"
            02:00:00:00:00:02,,02:00:00:00:00:02 10.0.0.2,unobserved,,,,0,0,%s,
            """
                .formatted(Blindness.NEVER_HEARD.reason()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", " =1"})
  void namesAndPathsAreNeverFormulas(String text) throws IOException {
    assertThat(
            CsvReport.format(List.of(each(text, normal(1))), new Names(Map.of("10.0.0.1", text))))
        .startsWith("run,id,name,")
        .contains("\n'" + text + ",02:00:00:00:00:01,'" + text + ",");
  }
}
