package io.hopwarden.input;

import static io.hopwarden.capture.Captures.describeInterface;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.capture.Captures.packet;
import static io.hopwarden.capture.Captures.section;
import static io.hopwarden.input.Packets.RADIOTAP;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.RplTest;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.scene.Air;
import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Link;
import io.hopwarden.scene.RplTree;
import io.hopwarden.scene.WifiMesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Holds the decoders against Wireshark's, field by field. */
class TsharkTest {
  private static final List<String> FIELDS =
      List.of(
          """
          _ws.malformed wlan.ta wlan.ra wlan.seq wlan.qos.tid radiotap.dbm_antsignal
          eth.src eth.dst sll.src.eth arp.src.proto_ipv4 arp.dst.proto_ipv4
          ip.src ip.dst ip.ttl ip.id ipv6.src ipv6.dst ipv6.hlim
          icmpv6.nd.ns.target_address icmpv6.nd.na.target_address
          udp.srcport udp.dstport udp.length tcp.srcport tcp.dstport tcp.len tcp.seq_raw
          wpan.src64 wpan.src16 wpan.dst64 wpan.dst16 wpan.seq_no ipv6.routing.rpl.full_address
          wlan_radio.frequency"""
              .split("\\s"));

  @TempDir Path folder;

  @Test
  @Timeout(120)
  void agreesOnEveryKindOfFrame() throws Exception {
    List<Specimen> specimens = Specimen.all();
    List<String> rows = tshark(specimens);

    assertThat(rows).hasSameSizeAs(specimens);
    for (int i = 0; i < rows.size(); i++) {
      Specimen specimen = specimens.get(i);
      List<String> row = List.of(rows.get(i).split("\t", -1));
      assertThat(row.get(0)).as("%s is malformed", specimen).isEmpty();
      new FrameDecoder(heard -> compare(specimen, heard, row))
          .decode(Heard.frame(specimen.linkType, new Stamped(0, specimen.bytes)));
    }
  }

  @Test
  @Timeout(120)
  void decodesTheRplScenesCleanly() throws Exception {
    List<Air.Sent> frames = new ArrayList<>();
    RplTest.misdeeds()
        .forEach(
            misdeed ->
                frames.addAll(misdeed.capture(misdeed.attack() != Attack.SINKHOLE).frames()));
    var fragmenting = new RplTree(true, 1, 2);
    fragmenting.fragments = true;
    frames.addAll(fragmenting.capture(100).frames());

    assertThat(
            summaries(
                new Capture(Link.LOW_POWER, frames),
                "icmpv6.code",
                "icmpv6.rpl.dio.rank",
                "udp.dstport"))
        .allMatch(row -> row.startsWith("\t"))
        .contains("\t0\t\t", "\t1\t0\t", "\t1\t768\t", "\t2\t\t", "\t\t\t40001");
  }

  @Test
  @Timeout(120)
  void decodesTheWifiMeshSceneCleanly() throws Exception {
    var mesh = new WifiMesh(4);
    mesh.at(2, () -> mesh.pathError(3));
    mesh.at(2, () -> mesh.reply(3, 1000, 1));

    assertThat(
            summaries(
                mesh.capture(3), "wlan.hwmp.targ_sta", "wlan.hwmp.targ_sn", "wlan.fixed.mesh_ttl"))
        .allMatch(row -> row.startsWith("\t"))
        .contains("\t02:00:00:00:00:04\t1000\t", "\t02:00:00:00:00:04\t2\t", "\t\t\t0x1e");
  }

  /** The distinct rows of these fields, after a first that is empty unless a frame is malformed. */
  private Set<String> summaries(Capture capture, String... fields) throws Exception {
    var all = new ArrayList<>(List.of("_ws.malformed"));
    all.addAll(List.of(fields));
    return Set.copyOf(tshark(capture.write(folder.resolve("scene.pcap")), all));
  }

  private static void compare(Specimen specimen, Transmission heard, List<String> row) {
    var ours = new LinkedHashMap<String, Object>();
    ours.put("wpan.src64 wpan.src16 wlan.ta eth.src sll.src.eth", heard.sender);
    ours.put("wpan.dst64 wpan.dst16 wlan.ra eth.dst", heard.receiver);
    ours.put("wpan.seq_no wlan.seq", heard.sequence);
    ours.put(
        "wlan.qos.tid",
        heard.sequenceCounter > 0 && !heard.lowPower() ? heard.sequenceCounter - 1 : "");
    ours.put("icmpv6.nd.na.target_address arp.src.proto_ipv4 ipv6.src ip.src", heard.source);
    ours.put(
        "icmpv6.nd.ns.target_address arp.dst.proto_ipv4 ipv6.routing.rpl.full_address ipv6.dst ip.dst",
        heard.destination);
    ours.put("ipv6.hlim ip.ttl", heard.hopLimit);
    if (specimen.linkType == RADIOTAP) {
      ours.put("radiotap.dbm_antsignal", heard.powerDbm);
      ours.put("wlan_radio.frequency", heard.channel);
    }
    if (heard.source.kind() == Address.Kind.IPV4 && heard.kind == Transmission.Kind.PACKET) {
      ours.put("ip.id", "0x%04x".formatted(heard.packetId));
    }
    if (heard.sourcePort != Transmission.UNKNOWN) {
      ours.put("udp.srcport tcp.srcport", heard.sourcePort);
      ours.put("udp.dstport tcp.dstport", heard.destinationPort);
      if (heard.protocol == 6) {
        ours.put("tcp.len", heard.payloadLength);
        ours.put("tcp.seq_raw", heard.transportNumber >>> 32);
      } else {
        ours.put("udp.length", heard.payloadLength + 8);
      }
    }
    // tshark decodes a 6LoWPAN packet only once it has all the fragments.
    ours.keySet()
        .removeIf(fields -> heard.lowPower() && heard.moreFragments && !fields.startsWith("wpan"));
    ours.forEach(
        (fields, value) -> {
          boolean unknown = value.equals(Address.NONE) || value.equals(Transmission.UNKNOWN);
          assertThat(theirs(row, fields))
              .as("%s of %s", fields, specimen)
              .contains(unknown ? "" : text(value));
        });
  }

  private static String text(Object value) {
    return value instanceof Address address && address.kind() == Address.Kind.SHORT
        ? "0x%04x".formatted(address.low())
        : value.toString();
  }

  /** The values, one per packet in the frame, of the first of these fields that tshark found. */
  private static List<String> theirs(List<String> row, String fields) {
    return Arrays.stream(fields.split(" "))
        .map(field -> row.get(FIELDS.indexOf(field)))
        .filter(values -> !values.isEmpty())
        .map(values -> List.of(values.split(",")))
        .findFirst()
        .orElse(List.of(""));
  }

  private List<String> tshark(List<Specimen> specimens) throws Exception {
    byte[] file = section(LITTLE_ENDIAN);
    for (int i = 0; i < specimens.size(); i++) {
      Specimen specimen = specimens.get(i);
      file =
          join(
              file,
              describeInterface(LITTLE_ENDIAN, specimen.linkType),
              packet(LITTLE_ENDIAN, i, i, specimen.bytes));
    }
    return tshark(Files.write(folder.resolve("specimens.pcapng"), file), FIELDS);
  }

  private static List<String> tshark(Path path, List<String> fields) throws Exception {
    var command =
        new ArrayList<>(
            List.of("tshark", "-nr", path.toString(), "-Tfields", "-oip.defragment:FALSE"));
    command.add("-dwpan.panid==0xabcd,6lowpan"); // its own guess misses 6LoRH
    fields.forEach(field -> command.add("-e" + field));
    Process tshark;
    try {
      tshark = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    } catch (IOException e) {
      return abort("tshark is not installed");
    }
    List<String> rows = tshark.inputReader().lines().toList();
    assertThat(tshark.waitFor()).as("tshark's exit status").isZero();
    return rows;
  }
}
