package io.hopwarden.monitor.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the dashboard listens, and whom it answers. */
public final class Access {
  /** 96 bits in base64, which nobody guesses over a network. */
  private static final int SHORTEST_TOKEN = 16;

  private static final Pattern TOKEN = Pattern.compile("[!-~]{" + SHORTEST_TOKEN + ",1024}");

  /** The port is not compared, since a tunnel may have another. */
  private static final Pattern HOST = Pattern.compile("(\\[[^\\]]+]|[^:]+)(:\\d{1,5})?");

  private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d+){3}|\\[::1]");
  private static final Pattern NUMERIC = Pattern.compile("\\d+(\\.\\d+){3}|\\[[\\p{XDigit}:.]+]");

  final InetSocketAddress address;
  private final Optional<String> token;
  private final List<String> hosts;

  /**
   * Refuses, with an {@link IllegalArgumentException}, whatever would open it to others without a
   * token.
   *
   * @param hosts further names under which browsers reach it
   */
  public Access(InetSocketAddress address, Optional<String> token, List<String> hosts) {
    if (token.isEmpty() && (!address.getAddress().isLoopbackAddress() || !hosts.isEmpty())) {
      throw new IllegalArgumentException(
          "a dashboard that others can reach needs a token: give --token-file or set HOPWARDEN_TOKEN");
    }
    if (token.isPresent() && !TOKEN.matcher(token.get()).matches()) {
      throw new IllegalArgumentException(
          "the token must be one word of 16 to 1024 ASCII characters; 'openssl rand -hex 16' makes one");
    }
    this.address = address;
    this.token = token;
    this.hosts = List.copyOf(hosts);
  }

  /**
   * Whether the request names this server. Another site could point a name of its own here, but not
   * an address.
   */
  boolean addressedToUs(Headers request) {
    List<String> given = request.getOrDefault("Host", List.of());
    Matcher host = HOST.matcher(given.size() == 1 ? given.get(0) : "");
    if (!host.matches()) {
      return false;
    }
    String name = host.group(1);
    return LOOPBACK.matcher(name).matches()
        || name.equalsIgnoreCase(address.getHostString())
        || hosts.stream().anyMatch(name::equalsIgnoreCase)
        || (token.isPresent() && NUMERIC.matcher(name).matches());
  }

  /** Whether it comes from the dashboard's own page, or from no page at all. */
  static boolean sameOrigin(Headers request) {
    String host = request.getFirst("Host");
    return List.of("http://" + host, "https://" + host)
            .containsAll(request.getOrDefault("Origin", List.of()))
        && List.of("same-origin", "none")
            .containsAll(request.getOrDefault("Sec-Fetch-Site", List.of()));
  }

  boolean authorised(Headers request) {
    byte[] given = String.valueOf(request.getFirst("Authorization")).getBytes(UTF_8);
    // The time that this takes depends on the length of its first argument alone.
    return token.isEmpty()
        || MessageDigest.isEqual(given, ("Bearer " + token.get()).getBytes(UTF_8));
  }
}
