package io.hopwarden.cli;

import io.hopwarden.input.Feed;
import io.hopwarden.input.Tap;
import io.hopwarden.monitor.tap.ProcessTap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Where {@code watch} gets its frames. */
final class FeedOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Parameters(
      paramLabel = "PATH",
      description = "Named pipes, - for standard input, or files and folders to replay.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = {"-i", "--interface"},
      paramLabel = "INTERFACE",
      description = "Capture on this interface, with tcpdump or dumpcap. May be repeated.")
  List<String> devices = new ArrayList<>();

  @Option(
      names = "--speed",
      paramLabel = "X",
      description = "Replay at X times the speed of the capture (default: as fast as possible).")
  @Nullable Double speed;

  @Option(
      names = "--reopen",
      description = "When the writers of all named pipes have left, wait for new ones.")
  boolean reopen;

  /** Starts capturing on the interfaces. */
  Feed feed() throws IOException {
    if (speed != null && !(speed > 0)) {
      throw usage("--speed must be above 0");
    } else if (speed != null && !devices.isEmpty()) {
      throw usage("--speed is for replays, and an interface has its own pace");
    }
    List<Tap> taps = new ArrayList<>();
    try {
      for (String device : interfaces()) {
        taps.add(ProcessTap.open(device));
      }
    } catch (IOException e) {
      for (Tap tap : taps) {
        tap.stream().close();
      }
      throw e;
    }
    return new Feed(paths, taps, speed == null ? Feed.FLAT_OUT : speed, reopen);
  }

  /** The interfaces of this machine that are watched. */
  List<String> interfaces() {
    return devices.stream().distinct().toList();
  }

  private ParameterException usage(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
