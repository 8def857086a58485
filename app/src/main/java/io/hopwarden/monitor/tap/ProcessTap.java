package io.hopwarden.monitor.tap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.hopwarden.capture.BlockStream;
import io.hopwarden.capture.InputException;
import io.hopwarden.input.Tap;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A capture program at work on one interface. */
public final class ProcessTap implements Tap {
  /**
   * The shell becomes the program, and leaves behind a guard that reads our pipe. Each line makes
   * it ask for statistics. The pipe closes however we die, and then the guard ends the program.
   */
  private static final String GUARD =
      """
      trap '' INT; exec 3<&0
      { while read -r line; do kill -s USR1 $$; done; kill $$; kill -s CONT $$; } <&3 >&- 2>&- &
      exec "$@" 3<&- </dev/null
      """;

  /** Both programs take other names for an option, a number in their list, a file or a socket. */
  private static final Pattern NAME = Pattern.compile("(?!\\d+$)\\w[\\w.:+-]*");

  private static final Pattern DROPPED = Pattern.compile("(\\d{1,18}) packets? dropped by kernel");

  /** Where Debian kept tcpdump until version 11, which is not on a user's PATH. */
  private static final String SBIN = ":/usr/sbin";

  /** Ctrl-C and systemd end the program together with us, and that is no failure. */
  private static final int SHUTDOWN_MILLIS = 500;

  private final String name;
  private final Sniffer sniffer;
  private final Process process;
  private final InputStream stream = new Capture();
  private final CompletableFuture<Boolean> listening = new CompletableFuture<>();

  /** What it said besides its statistics, once it has exited. */
  private final CompletableFuture<String> complaint = new CompletableFuture<>();

  private volatile CompletableFuture<Long> answer = new CompletableFuture<>();
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

  private ProcessTap(String name, Sniffer sniffer, Path program) throws IOException {
    this.name = name;
    this.sniffer = sniffer;
    var command = new ArrayList<>(List.of("/bin/sh", "-c", GUARD, "hopwarden", program.toString()));
    command.addAll(sniffer.arguments(name));
    var builder = new ProcessBuilder(command);
    builder.environment().put("LC_ALL", "C");
    process = builder.start();
  }

  /** Starts capturing, with whichever program is on the PATH. */
  public static Tap open(String name) throws IOException {
    return open(name, System.getenv().getOrDefault("PATH", "") + SBIN);
  }

  /** Reports the first program's failure, if none works: a user may be allowed only dumpcap. */
  static Tap open(String name, String folders) throws IOException {
    if (!NAME.matcher(name).matches()) {
      throw new InputException("'" + name + "' is not the name of an interface (see 'ip link')");
    }
    List<InputException> failures = new ArrayList<>();
    for (Sniffer sniffer : Sniffer.values()) {
      Optional<Path> program = sniffer.find(folders);
      if (program.isPresent()) {
        var tap = new ProcessTap(name, sniffer, program.get());
        var listener = new Thread(tap::listen, "listening to " + sniffer.program());
        listener.setDaemon(true);
        listener.start();
        if (tap.listening.join()) {
          return tap;
        }
        tap.stream.close();
        failures.add(tap.failure());
      }
    }
    throw failures.isEmpty()
        ? new InputException(name + ": capturing takes tcpdump or dumpcap; install one of them")
        : failures.get(0);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public InputStream stream() {
    return stream;
  }

  @Override
  public CompletableFuture<Long> dropped() {
    if (sniffer != Sniffer.TCPDUMP) {
      return CompletableFuture.completedFuture(0L);
    }
    var asked = new CompletableFuture<Long>();
    answer = asked;
    try {
      process.getOutputStream().write('\n');
      process.getOutputStream().flush();
    } catch (IOException e) {
      return new CompletableFuture<>(); // it has exited, which the stream reports
    }
    return asked;
  }

  private void listen() {
    String said = "";
    try (BufferedReader lines = process.errorReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Matcher dropped = DROPPED.matcher(line);
        if (dropped.find()) {
          answer.complete(Long.parseLong(dropped.group(1)));
        } else if (sniffer.listens(line)) {
          listening.complete(true);
        } else if (line.startsWith(sniffer.program() + ": ")) {
          said = line;
        }
      }
    } catch (IOException e) {
      said = String.valueOf(e.getMessage());
    }
    complaint.complete(said);
    listening.complete(false);
  }

  private InputException failure() {
    String said = complaint.join();
    String text = said.toLowerCase(Locale.ROOT);
    String cause;
    if (text.contains("permission") || text.contains("not permitted")) {
      cause =
          "no permission to capture; run as root, or: sudo setcap cap_net_raw,cap_net_admin=ep"
              + " $(command -v "
              + sniffer.program()
              + ")";
    } else if (text.contains("no such device") || text.contains("no device named")) {
      cause = "no such interface (see 'ip link')";
    } else if (text.contains("not up")) {
      cause = "the interface is down";
    } else {
      cause = said.isEmpty() ? sniffer.program() + " has stopped" : said;
    }
    return new InputException(name + ": " + cause);
  }

  /** A capture has no end of its own. */
  private final class Capture extends BlockStream {
    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int count = process.getInputStream().read(bytes, offset, length);
      if (count < 0 && !closed.completeOnTimeout(false, SHUTDOWN_MILLIS, MILLISECONDS).join()) {
        throw failure();
      }
      return count;
    }

    @Override
    public void close() {
      closed.complete(true);
      process.destroy();
    }
  }
}
