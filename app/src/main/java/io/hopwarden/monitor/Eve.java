package io.hopwarden.monitor;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import io.hopwarden.report.Names;
import io.hopwarden.report.Text;
import java.io.StringWriter;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** An alert as one line of Suricata's EVE JSON. Its fields may be added to but never changed. */
final class Eve {
  /** How each line begins, Suricata's as well as ours. */
  static final String START = "{\"timestamp\":";

  private static final JsonFactory ASCII =
      JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  /** Suricata's "%Y-%m-%dT%H:%M:%S.%06u%z": microseconds, and an offset without a colon. */
  private static final DateTimeFormatter TIMESTAMP =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSSSSZ", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  /** Within 1000000 to 1999999, which rule sets leave to local use. */
  private static final int RECOVERY_ID = 1_870_000;

  /** A category of Suricata's classification.config, and the severity that we give it. */
  private record Grade(String category, int severity) {}

  private final JsonGenerator json;
  private final Alert alert;
  private final NodeReport node;
  private final Names names;

  private Eve(JsonGenerator json, Alert alert, Names names) {
    this.json = json;
    this.alert = alert;
    this.names = names;
    node = alert.node();
  }

  static String line(Alert alert, Names names) {
    var text = new StringWriter();
    try (JsonGenerator json = ASCII.createGenerator(ObjectWriteContext.empty(), text)) {
      new Eve(json, alert, names).event();
    }
    return text + "\n";
  }

  private void event() {
    json.writeStartObject();
    json.writeStringProperty(
        "timestamp", TIMESTAMP.format(Instant.EPOCH.plusNanos(alert.timeNanos())));
    json.writeStringProperty("event_type", "alert");
    addresses()
        .filter(address -> List.of(Address.Kind.IPV4, Address.Kind.IPV6).contains(address.kind()))
        .min(Comparator.comparing((Address ip) -> !ip.isRoutable()).thenComparing(Address::kind))
        .ifPresent(ip -> json.writeStringProperty("src_ip", ip.toString()));
    addresses()
        .filter(address -> List.of(Address.Kind.MAC, Address.Kind.EUI64).contains(address.kind()))
        .findFirst()
        .ifPresent(this::ether);
    node.evidence().stream()
        .flatMap(finding -> finding.frames().stream())
        .max(Comparator.comparingLong(Exhibit::timeNanos).thenComparingLong(Exhibit::number))
        .ifPresent(this::frame);
    json.writeObjectPropertyStart("alert");
    signature();
    json.writeObjectPropertyStart("metadata");
    metadata()
        .forEach(
            (key, values) ->
                json.writeName(key).writeArray(values.toArray(String[]::new), 0, values.size()));
    json.writeEndObject().writeEndObject().writeEndObject();
  }

  private Stream<Address> addresses() {
    return node.addresses().stream().map(TypedAddress::parse).flatMap(Optional::stream);
  }

  private void ether(Address link) {
    json.writeObjectPropertyStart("ether");
    json.writeStringProperty("src_mac", link.toString()).writeEndObject();
  }

  private void frame(Exhibit latest) {
    json.writeStringProperty("pcap_filename", latest.file());
    json.writeNumberProperty("pcap_cnt", latest.number());
  }

  private void signature() {
    Optional<Attack> attack = node.attacks().stream().findFirst();
    Grade grade =
        switch (node.verdict()) {
          case MALICIOUS -> new Grade("Misc Attack", 1);
          case SUSPECT -> new Grade("Potentially Bad Traffic", 2);
          case NORMAL, UNOBSERVED -> new Grade("Not Suspicious Traffic", 3);
        };
    json.writeStringProperty("action", "allowed");
    json.writeNumberProperty("gid", 1);
    json.writeNumberProperty("signature_id", RECOVERY_ID + attack.map(Eve::number).orElse(0));
    json.writeNumberProperty("rev", 1);
    json.writeStringProperty(
        "signature", "HOPWARDEN " + attack.map(Text::word).orElse("node recovered"));
    json.writeStringProperty("category", grade.category);
    json.writeNumberProperty("severity", grade.severity);
  }

  /** Filters depend on these, so they do not follow the order of the constants. */
  private static int number(Attack attack) {
    return switch (attack) {
      case BLACKHOLE -> 1;
      case GREYHOLE -> 2;
      case FLOODING -> 3;
      case MODIFICATION -> 4;
      case MISROUTING -> 5;
      case WORMHOLE -> 6;
      case SPOOFING -> 7;
      case SINKHOLE -> 8;
      case VERSION -> 9;
      case INJECTION -> 10;
    };
  }

  /** Suricata gives each key a list of strings, and never an empty one. */
  private Map<String, List<String>> metadata() {
    var metadata = new LinkedHashMap<String, List<String>>();
    metadata.put("alert_id", List.of(alert.id()));
    metadata.put("node", List.of(node.id()));
    metadata.put("name", names.of(node).stream().toList());
    metadata.put("addresses", node.addresses());
    metadata.put("verdict", List.of(Text.word(node.verdict())));
    metadata.put("previous_verdict", List.of(Text.word(alert.before())));
    metadata.put("attacks", node.attacks().stream().map(Text::word).toList());
    metadata.put("evidence", node.evidence().stream().map(Finding::summary).toList());
    metadata.values().removeIf(List::isEmpty);
    return metadata;
  }
}
