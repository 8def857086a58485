package io.hopwarden.cli;

import io.hopwarden.capture.InputException;
import io.hopwarden.capture.TextFile;
import io.hopwarden.monitor.dashboard.Access;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether {@code watch} has a dashboard, and who may reach it. */
final class DashboardOptions {
  private static final Pattern ADDRESS = Pattern.compile("(?:(\\[.+]|[^:/]*):)?(\\d{1,5})");
  private static final int HIGHEST_PORT = 65_535;

  @Option(
      names = "--dashboard",
      paramLabel = "[HOST:]PORT",
      description =
          "Serve a live view on this port of 127.0.0.1; 0 picks a free one. A HOST other than loopback needs a token.")
  @Nullable String address;

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "The dashboard asks for the token in this file, or else in HOPWARDEN_TOKEN.")
  @Nullable Path tokenFile;

  @Option(
      names = "--dashboard-name",
      paramLabel = "NAME",
      description = "A host name under which browsers reach the dashboard. Needs a token.")
  List<String> hosts = new ArrayList<>();

  /** Empty without {@code --dashboard}. */
  Optional<Access> access() throws InputException {
    if (address == null) {
      if (tokenFile != null || !hosts.isEmpty()) {
        throw new InputException("--token-file and --dashboard-name need --dashboard");
      }
      return Optional.empty();
    }
    try {
      return Optional.of(new Access(socket(address), token(), hosts));
    } catch (IllegalArgumentException e) {
      throw new InputException("--dashboard " + address + ": " + e.getMessage());
    }
  }

  private static InetSocketAddress socket(String typed) {
    Matcher parts = ADDRESS.matcher(typed.strip());
    if (!parts.matches() || Integer.parseInt(parts.group(2)) > HIGHEST_PORT) {
      throw new IllegalArgumentException("give a port, or HOST:PORT, as in 8080 or [::1]:8080");
    }
    String host = parts.group(1) == null || parts.group(1).isEmpty() ? "127.0.0.1" : parts.group(1);
    var socket = new InetSocketAddress(host, Integer.parseInt(parts.group(2)));
    if (socket.isUnresolved()) {
      throw new IllegalArgumentException("no address is known for " + host);
    }
    return socket;
  }

  private Optional<String> token() throws InputException {
    return tokenFile == null
        ? Optional.ofNullable(System.getenv("HOPWARDEN_TOKEN"))
            .filter(token -> !token.isEmpty())
            .map(String::strip)
        : Optional.of(TextFile.read(tokenFile, 1).strip());
  }
}
