package io.hopwarden.truth;

import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who attacked in one run, how and since when. Text that is not known is empty, and a figure that
 * is not known is NaN.
 *
 * @param name the case's name
 * @param vantage where the captures were taken: "per-node" or "sniffers"
 * @param command what makes this run again
 * @param deliveryRatio the share of honest packets that arrived unaltered
 */
public record Truth(
    String name,
    String protocol,
    String vantage,
    double durationSeconds,
    String command,
    double deliveryRatio,
    double meanHops,
    List<Node> nodes) {

  public static final String FILE_NAME = "truth.json";

  /** Three years. A clock past this tells the date, and a time below it cannot be on that clock. */
  private static final double DATED_SECONDS = 1e8;

  /** Taken for an attack's name, each of these would make every honest node an attacker. */
  private static final Pattern NO_ATTACK =
      Pattern.compile("(?i)|-|0|n/?a|no|none|null|false|normal|benign|honest|clean");

  public Truth {
    nodes = List.copyOf(nodes);
  }

  /** A run of which only these nodes are known. */
  public static Truth of(String name, List<Node> nodes) {
    return new Truth(name, "", "", Double.NaN, "", Double.NaN, Double.NaN, nodes);
  }

  public static Truth read(Path file) throws InputException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in);
    } catch (IOException e) {
      throw InputException.of(file.toString(), e);
    }
  }

  /** Leaves the stream open. The source is what messages call it. */
  public static Truth read(String source, InputStream in) throws InputException {
    return TruthReader.read(source, in);
  }

  /** Whether a node's label names an attack, and is not one of the ways to say that it has none. */
  public static boolean isAttack(String label) {
    return !NO_ATTACK.matcher(label).matches();
  }

  /** An address as reports spell it, however it was typed. */
  public static String address(String typed) {
    return TypedAddress.parse(typed.strip()).map(Address::toString).orElse(Node.plain(typed));
  }

  /** Where captures bear dates and the truth does not, its times count from the first frame. */
  public Truth onClock(double firstFrameSeconds) {
    DoubleUnaryOperator clock =
        time ->
            time < DATED_SECONDS && firstFrameSeconds > DATED_SECONDS
                ? firstFrameSeconds + time
                : time;
    List<Node> moved = nodes.stream().map(node -> node.with(node.ip, node.mac, clock)).toList();
    return new Truth(
        name, protocol, vantage, durationSeconds, command, deliveryRatio, meanHops, moved);
  }

  /** The text of {@code truth.json}. */
  public String toJson() {
    return TruthWriter.write(this);
  }

  public List<Node> attackers() {
    return nodes.stream().filter(Node::attacker).toList();
  }

  /** The first node that owns one of these addresses, which are spelled as in a report. */
  public Optional<Node> owner(Collection<String> addresses) {
    return nodes.stream().filter(node -> node.owns(addresses)).findFirst();
  }

  /**
   * One node. Times are on the captures' clock.
   *
   * @param ip its real network address, or empty
   * @param mac its real link address, or empty
   * @param attack in lower case, as in a report; null for an honest node
   * @param startSeconds when it turned malicious; NaN if it is honest or always was malicious
   * @param firstActSeconds when it first acted
   * @param acts packets dropped, altered, diverted, tunnelled or forged
   * @param actsCaptured acts whose packet is in some capture
   * @param scored false for an attacker that shows too little in the captures to be found
   * @param behaviour the simulator's name for its attack or its honest oddity
   * @param aliases other network addresses that it claimed
   * @param innocentLosses the packets that it lost without malice, by cause
   */
  public record Node(
      String ip,
      String mac,
      @Nullable String attack,
      double startSeconds,
      double firstActSeconds,
      long acts,
      long actsCaptured,
      boolean scored,
      String behaviour,
      List<String> aliases,
      Map<String, Long> innocentLosses) {

    /** An attacker is scored from this many captured acts, and as many frames heard by others. */
    public static final int SCORED_FROM = 20;

    public Node {
      ip = plain(ip);
      mac = plain(mac);
      attack = attack == null ? null : plain(attack);
      aliases = List.copyOf(aliases);
      innocentLosses = Collections.unmodifiableMap(new TreeMap<>(innocentLosses));
    }

    /** A node of which no more is known. Either address may be empty. */
    public static Node of(String ip, String mac, @Nullable String attack, double startSeconds) {
      return new Node(
          ip, mac, attack, startSeconds, Double.NaN, 0, 0, true, "", List.of(), Map.of());
    }

    public boolean attacker() {
      return attack != null;
    }

    /** Whether it had turned malicious by this time. */
    public boolean maliciousAt(double seconds) {
      return attacker() && !(seconds < startSeconds);
    }

    /** Its real addresses, the link address first. */
    public List<String> addresses() {
      return Stream.of(mac, ip).filter(address -> !address.isEmpty()).toList();
    }

    public boolean owns(Collection<String> addresses) {
      return (!mac.isEmpty() && addresses.contains(mac))
          || (!ip.isEmpty() && addresses.contains(ip));
    }

    /** The same node with these addresses. */
    public Node at(String ip, String mac) {
      return with(ip, mac, time -> time);
    }

    private Node with(String ip, String mac, DoubleUnaryOperator clock) {
      double start = clock.applyAsDouble(startSeconds);
      double firstAct = clock.applyAsDouble(firstActSeconds);
      return new Node(
          ip,
          mac,
          attack,
          start,
          firstAct,
          acts,
          actsCaptured,
          scored,
          behaviour,
          aliases,
          innocentLosses);
    }

    private static String plain(String text) {
      return text.strip().toLowerCase(Locale.ROOT);
    }
  }
}
