package io.hopwarden.monitor.isolate;

import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import java.io.IOException;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Drops a neighbour's frames as they enter one local interface, after any capture has seen them.
 * The table is ours alone, and each address in it has a timeout, so no block outlives its term
 * whatever becomes of us.
 */
public final class Nftables implements Barrier {
  private static final Duration LIMIT = Duration.ofSeconds(10);
  private static final Pattern PLAIN_NAME = Pattern.compile("[\\w.-]{1,15}");
  private static final Pattern ETHERNET = Pattern.compile("link/ether (\\S+)");

  private final String device;
  private final String table;
  private final Address own;

  private Nftables(String device, Address own) {
    this.device = device;
    this.own = own;
    table = "netdev hopwarden_" + device;
  }

  /** Checks that the kernel would take our table, and changes nothing. */
  public static Nftables on(String device) throws InputException {
    try {
      var nftables = new Nftables(device, ethernetAddress(device));
      Program.run(new ProcessBuilder("nft", "--check", nftables.definition()), LIMIT);
      return nftables;
    } catch (IOException e) {
      throw new InputException(
          "cannot isolate on "
              + device
              + ": "
              + e.getMessage()
              + (e instanceof InputException
                  ? ""
                  : " (it takes nftables, iproute2, and root or CAP_NET_ADMIN)"));
    }
  }

  /** The interface's own link address. */
  public Address own() {
    return own;
  }

  @Override
  public String name() {
    return "nftables on " + device;
  }

  /** Replaces any table that a killed run left. */
  @Override
  public void setUp() throws IOException {
    nft(deletion() + definition());
  }

  @Override
  public void block(Address link, Duration term) throws IOException {
    if (link.kind() != Address.Kind.MAC) {
      throw new IOException("it is no Ethernet address");
    }
    nft(
        removal(link)
            + "add element %s blocked { %s timeout %ds }".formatted(table, link, term.toSeconds()));
  }

  @Override
  public void release(Address link) throws IOException {
    if (link.kind() == Address.Kind.MAC) {
      nft(removal(link));
    }
  }

  @Override
  public void cleanUp() throws IOException {
    nft(deletion());
  }

  private static Address ethernetAddress(String device) throws IOException {
    if (!PLAIN_NAME.matcher(device).matches()) {
      throw new InputException("its name may hold only letters, digits, '_', '.' and '-'");
    }
    var show = new ProcessBuilder("ip", "link", "show", "dev", device);
    Matcher link = ETHERNET.matcher(Program.run(show, LIMIT));
    if (!link.find()) {
      throw new InputException(
          "it carries no Ethernet frames; name the mesh's own interface with --isolate-on");
    }
    return TypedAddress.parse(link.group(1)).orElseThrow();
  }

  /** It comes before every change, since reloading a firewall usually flushes all tables. */
  private String definition() {
    return """
        add table %1$s
        add set %1$s blocked { type ether_addr; flags timeout; }
        add chain %1$s ingress { type filter hook ingress device "%2$s" priority filter; }
        flush chain %1$s ingress
        add rule %1$s ingress ether saddr @blocked counter drop
        """
        .formatted(table, device);
  }

  /** Deleting what is not there fails, so the same transaction adds it first. */
  private String removal(Address link) {
    return definition()
        + "add element %1$s blocked { %2$s }\ndelete element %1$s blocked { %2$s }\n"
            .formatted(table, link);
  }

  private String deletion() {
    return "add table %1$s\ndelete table %1$s\n".formatted(table);
  }

  private static void nft(String script) throws IOException {
    Program.run(new ProcessBuilder("nft", script), LIMIT);
  }
}
