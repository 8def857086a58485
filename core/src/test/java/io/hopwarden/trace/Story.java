package io.hopwarden.trace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntPredicate;

/** What the nodes 0, 10, 11 and 12 of a chain did, written as any kind of trace would have it. */
final class Story {
  static final int SOURCE = 0;
  static final int FIRST = 10;
  static final int SECOND = 11;
  static final int SINK = 12;
  static final int ALL = -1;

  enum Dialect {
    NS2_OLD,
    NS2_OLD_MAC_ONLY,
    NS2_NEW,
    NS3,
    TABLE;

    /** How reports name a node. */
    String id(int node) {
      return this == NS3 ? mac(node) : Integer.toString(node);
    }
  }

  private final Dialect dialect;
  private final StringBuilder text = new StringBuilder();
  private final int[] sequence = new int[SINK + 1];
  private double now = 1;
  private int packets;

  Story(Dialect dialect) {
    this.dialect = dialect;
    if (dialect == Dialect.TABLE) {
      line(
          "time,sender,receiver,kind,source,destination,packet_id,received,bytes,hops,sequence,source_sequence");
    }
  }

  /** The source finds the sink, whose sequence number is 4. */
  Story discover() {
    request(SOURCE, 0).request(FIRST, 1).request(SECOND, 2);
    return reply(SINK, SECOND, 0, 4).reply(SECOND, FIRST, 1, 4).reply(FIRST, SOURCE, 2, 4);
  }

  /** Five packets a second, of which the second relay sends on those that pass. */
  Story traffic(int count, IntPredicate passes, String reason) {
    for (int i = 0; i < count; i++, packets++, now += 0.2) {
      made();
      hop(SOURCE, FIRST, 30);
      hop(FIRST, SECOND, 29);
      if (passes.test(i)) {
        hop(SECOND, SINK, 28);
      } else {
        drop(reason);
      }
      if (i % 5 == 0) {
        greet();
      }
    }
    return this;
  }

  Story greet() {
    for (int node : new int[] {SOURCE, FIRST, SECOND, SINK}) {
      switch (dialect) {
        case TABLE -> line("%f,%d,,hello,,,,,,,4,", now, node);
        case NS3 -> ns3Reply(node, ALL, node, 4, node);
        default ->
            ns2Routing(
                node,
                ALL,
                ALL,
                "[0x1 1 [%d 4] 4.000000] (HELLO)",
                "0x1 -Ph 1 -Pd %d -Pds 4 -Pl 4.000000 -Pc HELLO",
                node);
      }
    }
    return this;
  }

  Story request(int node, int hops) {
    switch (dialect) {
      case TABLE -> line("%f,%d,*,rreq,0,12,,,,%d,0,4", now, node, hops);
      case NS3 ->
          ns3Aodv(
              node,
              ALL,
              "(RREQ) ns3::aodv::RreqHeader (RREQ ID 1 destination: ipv4 "
                  + ip(SINK)
                  + " sequence number 0 source: ipv4 "
                  + ip(SOURCE)
                  + " sequence number 4 flags: )");
      default ->
          ns2Routing(
              node,
              ALL,
              ALL,
              "[0x2 %d 1 [12 0] [0 4]] (REQUEST)",
              "0x2 -Ph %d -Pb 1 -Pd 12 -Pds 0 -Ps 0 -Pss 4 -Pc REQUEST",
              hops + 1);
    }
    return pause(0.002);
  }

  /** Offers a route to the sink. The hop count is the RFC's. */
  Story reply(int node, int to, int hops, long number) {
    switch (dialect) {
      case TABLE -> line("%f,%d,%d,rrep,0,12,,,,%d,%d,", now, node, to, hops, number);
      case NS3 -> ns3Reply(node, to, SINK, number, SOURCE);
      default ->
          ns2Routing(
              node,
              to,
              SOURCE,
              "[0x4 %d [12 %d] 10.000000] (REPLY)",
              "0x4 -Ph %d -Pd 12 -Pds %d -Pl 10.000000 -Pc REPLY",
              hops + 1,
              (int) number);
    }
    return pause(0.002);
  }

  Story pause(double seconds) {
    now += seconds;
    return this;
  }

  Story line(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values)).append('\n');
    return this;
  }

  String text() {
    return text.toString();
  }

  Path write(Path file) throws IOException {
    return Files.writeString(file, text);
  }

  private void made() {
    switch (dialect) {
      case TABLE -> line("%f,0,,created,0,12,%d,,512,,,", now, packets);
      case NS3 -> {}
      default -> ns2Data('s', SOURCE, "AGT", "---", SOURCE, SOURCE, 32);
    }
  }

  private void hop(int from, int to, int ttl) {
    switch (dialect) {
      case TABLE -> line("%f,%d,%d,data,0,12,%d,yes,512,,,", now, from, to, packets);
      case NS3 -> ns3(from, to, ttl, SOURCE, SINK, "520 49153 > 9) Payload (size=512)");
      default -> {
        ns2Data(from == SOURCE || macOnly() ? 's' : 'f', from, layer(), "---", from, to, ttl);
        now += 0.005;
        ns2Data('r', to, to == SINK ? "AGT" : layer(), "---", from, to, ttl);
        return;
      }
    }
    now += 0.005;
  }

  private void drop(String reason) {
    if (dialect == Dialect.TABLE && !reason.equals("LOOP")) {
      line("%f,11,,drop,0,12,%d,,,,,", now, packets);
    } else if (dialect != Dialect.TABLE && dialect != Dialect.NS3) {
      ns2Data(dialect == Dialect.NS2_NEW ? 'd' : 'D', SECOND, "RTR", reason, FIRST, SECOND, 28);
    }
  }

  private boolean macOnly() {
    return dialect == Dialect.NS2_OLD_MAC_ONLY;
  }

  private String layer() {
    return macOnly() ? "MAC" : "RTR";
  }

  private void ns2Data(
      char verb, int node, String layer, String reason, int from, int to, int ttl) {
    int crossed = verb == 'r' ? 31 - ttl : 0;
    if (dialect == Dialect.NS2_NEW) {
      ns2New(verb, node, layer, reason, from, to);
      line(
          "-Is 0.0 -Id 12.0 -It cbr -Il 512 -If 0 -Ii %d -Iv %d -Pn cbr -Pi 0 -Pf %d -Po 0 ",
          packets, ttl, crossed);
    } else {
      line(
          "%c %.9f _%d_ %s %4s %d cbr 512 [13a %x %x 800] ------- [0:0 12:0 %d %d] [0] %d 0",
          verb, now, node, layer, reason, packets, to, from, ttl, to, crossed);
    }
  }

  private void ns2Routing(int node, int to, int end, String old, String tagged, Object... values) {
    if (dialect == Dialect.NS2_NEW) {
      ns2New('s', node, "RTR", "---", node, to);
      text.append("-Is " + node + ".255 -Id " + end + ".255 -It AODV -Il 44 -If 0 -Ii 0 -Iv 30 ");
      line("-P aodv -Pt " + tagged + " ", values);
    } else {
      text.append(
          String.format(
              Locale.ROOT,
              "s %.9f _%d_ %s  --- 0 AODV 44 [0 %x %x 800] ------- [%d:255 %d:255 30 %d] ",
              now,
              node,
              layer(),
              to,
              node,
              node,
              end,
              Math.max(0, to)));
      line(old, values);
    }
  }

  private void ns2New(char verb, int node, String layer, String reason, int from, int to) {
    text.append(
        String.format(
            Locale.ROOT,
            "%c -t %.9f -Hs %d -Hd %d -Ni %d -Nx 1.00 -Ny 2.00 -Nz 0.00 -Ne -1.000000 -Nl %s -Nw %s -Ma 13a -Md %x -Ms %x -Mt 800 ",
            verb,
            now,
            node,
            to,
            node,
            layer,
            reason,
            to,
            from));
  }

  private void ns3Reply(int node, int to, int destination, long number, int origin) {
    ns3Aodv(
        node,
        to,
        "(RREP) ns3::aodv::RrepHeader (destination: ipv4 "
            + ip(destination)
            + " sequence number "
            + number
            + " source ipv4 "
            + ip(origin)
            + " lifetime 2000 acknowledgment required flag 0)");
  }

  private void ns3Aodv(int node, int to, String message) {
    ns3(node, to, 1, node, to, "28 654 > 654) ns3::aodv::TypeHeader " + message);
  }

  private void ns3(int from, int to, int ttl, int source, int destination, String udp) {
    String device =
        " /NodeList/%d/DeviceList/0/$ns3::WifiNetDevice/Phy/State/%s ns3::WifiMacHeader (";
    String frame =
        String.format(
            Locale.ROOT,
            "DATA ToDS=0, FromDS=0, MoreFrag=0, Retry=0, MoreData=0 Duration/ID=0us, DA=%s, SA=%s, BSSID=%s, FragNumber=0, SeqNumber=%d) ns3::LlcSnapHeader (type 0x800) ns3::Ipv4Header (tos 0x0 DSCP Default ECN Not-ECT ttl %d id %d protocol 17 offset (bytes) 0 flags [none] length: 540 %s > %s) ns3::UdpHeader (length: %s",
            mac(to),
            mac(from),
            mac(from),
            sequence[from]++,
            ttl,
            packets,
            ip(source),
            ip(destination),
            udp);
    line("t %f" + device + "%s", now, from, "Tx DsssRate1Mbps", frame);
    if (to != ALL) {
      line("r %f DsssRate1Mbps" + device + "%s", now, to, "RxOk", frame);
      line("t %f" + device + "CTL_ACK Duration/ID=0us, RA=%s)", now, to, "Tx", mac(from));
    }
  }

  private static String mac(int node) {
    return node == ALL
        ? "ff:ff:ff:ff:ff:ff"
        : String.format(Locale.ROOT, "00:00:00:00:00:%02x", node + 1);
  }

  private static String ip(int node) {
    return "10.1.1." + (node == ALL ? 255 : node + 1);
  }
}
