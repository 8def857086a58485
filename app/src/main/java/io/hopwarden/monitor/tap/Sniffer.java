package io.hopwarden.monitor.tap;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The programs that capture, best first. */
enum Sniffer {
  /** Prints the kernel's count of drops on a signal. */
  TCPDUMP,

  /** Gives that count only as it exits. */
  DUMPCAP;

  /**
   * Holds the longest 802.11 aggregate, 11,454 bytes. A frame's place in the buffer is this big.
   */
  private static final int SNAP_LENGTH = 12_288;

  private static final int BUFFER_MIB = 32;

  String program() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Where it lies in these folders, which are listed as in PATH. */
  Optional<Path> find(String folders) {
    return Stream.of(folders.split(File.pathSeparator))
        .filter(folder -> !folder.isEmpty())
        .map(folder -> Path.of(folder, program()))
        .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
        .findFirst();
  }

  /** Makes it write each frame of an interface, sent or received, to standard output at once. */
  List<String> arguments(String device) {
    String snap = "-s" + SNAP_LENGTH;
    return switch (this) {
      case TCPDUMP ->
          List.of(
              "-i", device, snap, "-B" + 1024 * BUFFER_MIB, "--immediate-mode", "-U", "-w", "-");
      case DUMPCAP -> List.of("-i", device, snap, "-B" + BUFFER_MIB, "-q", "-w", "-");
    };
  }

  /** Whether it has printed this line because the capture is running. */
  boolean listens(String line) {
    return this == TCPDUMP ? line.contains("listening on ") : line.startsWith("File: ");
  }
}
