package io.hopwarden.cli;

import io.hopwarden.capture.InputException;
import io.hopwarden.monitor.isolate.Barrier;
import io.hopwarden.monitor.isolate.Hooks;
import io.hopwarden.monitor.isolate.Isolation;
import io.hopwarden.monitor.isolate.Nftables;
import io.hopwarden.monitor.isolate.Rules;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import io.hopwarden.report.Names;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Whether and how {@code watch} cuts off malicious nodes. */
final class IsolationOptions {
  @Option(
      names = "--isolate",
      description = "Block malicious nodes with nftables, on the interfaces of -i.")
  boolean isolate;

  @Option(
      names = "--isolate-on",
      paramLabel = "INTERFACE",
      description = "Block them on this interface instead, as when -i is a monitor.")
  List<String> devices = new ArrayList<>();

  @Option(
      names = "--on-isolate",
      paramLabel = "COMMAND",
      description = "Run this to block a node, with its link address as the last argument.")
  Optional<String> onIsolate = Optional.empty();

  @Option(
      names = "--on-release",
      paramLabel = "COMMAND",
      description = "Likewise, to lift a block.")
  Optional<String> onRelease = Optional.empty();

  @Option(
      names = "--command-timeout",
      paramLabel = "SECONDS",
      description = "Kill either command after this long (default: ${DEFAULT-VALUE}).")
  int commandSeconds = 20;

  @Option(
      names = "--isolate-for",
      paramLabel = "SECONDS",
      description =
          "A node's first block; each further one is twice as long (default: ${DEFAULT-VALUE}).")
  int seconds = 120;

  @Option(
      names = "--isolate-max",
      paramLabel = "N",
      description = "How many nodes may be blocked at once (default: ${DEFAULT-VALUE}).")
  int most = 3;

  @Option(
      names = "--never-block",
      paramLabel = "NODES",
      description = "Link addresses, IP addresses or names, with commas; or a file of them.")
  List<String> neverBlock = new ArrayList<>();

  @Option(names = "--dry-run", description = "Say who would be blocked, and block nobody.")
  boolean dryRun;

  /** Checks all that can be checked, and changes nothing until the run starts. */
  Optional<Isolation> part(FeedOptions feed, Names names, Terminal terminal) throws IOException {
    check("--isolate-for", seconds, Rules.LONGEST.toSeconds());
    check("--command-timeout", commandSeconds, Rules.LONGEST.toSeconds());
    check("--isolate-max", most, Short.MAX_VALUE);
    if (Stream.concat(onIsolate.stream(), onRelease.stream()).anyMatch(String::isBlank)) {
      throw new InputException("the command of --on-isolate or --on-release is empty");
    }
    Set<Address> spared = NeverBlock.read(neverBlock, names);
    boolean local = isolate || !devices.isEmpty();
    if (!local && onIsolate.isEmpty() && !dryRun) {
      if (onRelease.isPresent()) {
        throw new InputException("--on-release needs --on-isolate or --isolate");
      }
      return Optional.empty();
    }
    Set<Address> own = ownAddresses();
    List<Barrier> barriers = new ArrayList<>();
    Optional<Path> replayed = feed.paths.stream().filter(IsolationOptions::recorded).findFirst();
    if (local && !dryRun) {
      for (String device : devices(feed, replayed)) {
        Nftables nftables = Nftables.on(device);
        own.add(nftables.own());
        barriers.add(nftables);
      }
    }
    if ((onIsolate.isPresent() || onRelease.isPresent()) && !dryRun) {
      barriers.add(new Hooks(onIsolate, onRelease, Duration.ofSeconds(commandSeconds)));
      replayed.ifPresent(
          file ->
              terminal.note(
                  file + " is a recording, and your commands will act on it; --dry-run runs none"));
    }
    var rules = new Rules(Duration.ofSeconds(seconds), most, spared, own);
    return Optional.of(new Isolation(rules, barriers, names, InstantSource.system()));
  }

  private List<String> devices(FeedOptions feed, Optional<Path> replayed) throws InputException {
    List<String> chosen = devices.isEmpty() ? feed.interfaces() : devices;
    if (replayed.isPresent()) {
      throw new InputException(
          replayed.get() + " is a recording, and must not block live neighbours: add --dry-run");
    } else if (chosen.isEmpty()) {
      throw new InputException(
          "--isolate blocks on a local interface: give -i or --isolate-on, or use --on-isolate");
    }
    return chosen.stream().distinct().toList();
  }

  private static boolean recorded(Path path) {
    Path file = path.toString().equals("-") ? Path.of("/dev/stdin") : path;
    return Files.isRegularFile(file) || Files.isDirectory(file);
  }

  private static void check(String option, int value, long most) throws InputException {
    if (value < 1 || value > most) {
      throw new InputException(option + " must be from 1 to " + most);
    }
  }

  private static Set<Address> ownAddresses() throws IOException {
    var texts = new ArrayList<String>();
    for (NetworkInterface device : NetworkInterface.networkInterfaces().toList()) {
      device.inetAddresses().map(InetAddress::getHostAddress).forEach(texts::add);
      Optional.ofNullable(device.getHardwareAddress())
          .map(HexFormat.ofDelimiter(":")::formatHex)
          .ifPresent(texts::add);
    }
    var own = new HashSet<Address>();
    texts.forEach(text -> TypedAddress.parse(text.replaceFirst("%.*", "")).ifPresent(own::add));
    return own;
  }
}
