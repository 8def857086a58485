package io.hopwarden.report;

import io.hopwarden.Inspection;
import io.hopwarden.input.Reading;
import io.hopwarden.input.Summary;
import io.hopwarden.measure.Presence;
import io.hopwarden.observe.Coverage;
import java.util.Map;
import java.util.function.Function;

/** What a run's inputs hold, for scripts. */
public final class InspectionJson extends JsonDocument {
  private InspectionJson() {}

  public static String format(Inspection found) {
    var report = new InspectionJson();
    return report.write(() -> report.document(found));
  }

  private void document(Inspection found) {
    Summary input = found.input();
    json.writeNumberProperty("frames", input.frames());
    span(true, input.startNanos(), input.endNanos());
    objects("files", input.readings(), this::file);
    counts("protocols", found.protocols(), name -> name);
    counts("skipped", input.skipped(), Text::word);
    strings("notes", found.notes());
    objects("nodes", found.radios(), this::node);
  }

  private void file(Reading file) {
    json.writeStringProperty("file", file.file());
    json.writeStringProperty("format", file.format());
    strings("links", file.links());
    json.writeNumberProperty("frames", file.frames());
    span(file.frames() > 0, file.startNanos(), file.endNanos());
    json.writeStringProperty("clock_of", file.clockOf());
    json.writeStringProperty("aligned_by", file.alignedBy().orElse(null));
    json.writeName("offset_s").writeNumber(Text.seconds(file.aheadNanos()));
    json.writeNumberProperty("drift_ppm", Math.round(file.driftPpm() * 100) / 100.0);
  }

  private void node(Presence radio) {
    Coverage heard = radio.coverage();
    json.writeStringProperty("id", radio.addresses().get(0));
    strings("addresses", radio.addresses());
    json.writeNumberProperty("sent", heard.frames());
    json.writeNumberProperty("missed", heard.missedFrames());
    json.writeNumberProperty("sniffers", radio.sniffers());
    json.writeName("power_dbm");
    radio
        .powerDbm()
        .ifPresentOrElse(dbm -> json.writeNumber(Math.round(dbm * 10) / 10.0), json::writeNull);
    span(heard.frames() > 0, radio.firstNanos(), radio.lastNanos());
    json.writeBooleanProperty("overheard", heard.overheard());
    json.writeBooleanProperty("encrypted", heard.encrypted());
    json.writeNumberProperty("handed", radio.handed());
    json.writeNumberProperty("sent_on", radio.sentOn());
    counts("excused", radio.excused(), Text::word);
    json.writeNumberProperty("in_doubt", radio.doubted());
    json.writeNumberProperty("lost", radio.unexplained());
  }

  private void span(boolean known, long startNanos, long endNanos) {
    if (known) {
      json.writeName("start_s").writeNumber(Text.seconds(startNanos));
      json.writeName("end_s").writeNumber(Text.seconds(endNanos));
    } else {
      json.writeNullProperty("start_s").writeNullProperty("end_s");
    }
  }

  private <K> void counts(String name, Map<K, Long> counts, Function<K, String> spelling) {
    json.writeObjectPropertyStart(name);
    counts.forEach((key, count) -> json.writeNumberProperty(spelling.apply(key), count));
    json.writeEndObject();
  }
}
