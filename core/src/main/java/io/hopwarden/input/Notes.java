package io.hopwarden.input;

import io.hopwarden.capture.CaptureReader;
import io.hopwarden.capture.Frame;
import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Skip;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.ethernet.Ethernet;
import io.hopwarden.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Words what a user should know about the input, in a bounded number of lines. */
final class Notes {
  private static final int MAX_OF_A_KIND = 10;

  /** Other protocols are on every link, and are worth a note when one frame in this many is one. */
  private static final int NOTABLE_SHARE = 10;

  private final List<String> lines = new ArrayList<>();
  private final Map<String, Long> counts = new LinkedHashMap<>();
  private final Set<Integer> unreadLinkTypes = new HashSet<>();
  private int taken;

  /** Gives up the lines that have been added since it was last called. */
  List<String> fresh() {
    List<String> fresh = List.copyOf(lines.subList(taken, lines.size()));
    taken = lines.size();
    return fresh;
  }

  /** Takes a file's name and the reason. */
  void skipped(String fileAndCause) {
    add("files skipped", "skipped " + fileAndCause);
  }

  void jumped(Frame frame) {
    add("jumps of a clock", frame.file + ": the clock jumps at " + place(frame, frame.number - 1));
  }

  void ended(CaptureReader reader) {
    Frame last = reader.frame();
    if (reader.lost() > 0) {
      add("captures with drops", last.file + ": its sniffer dropped " + reader.lost() + " frames");
    }
    if (reader.cutShort()) {
      String place =
          reader.frames() == 0 ? "before its first frame" : "after " + place(last, last.number);
      add("files cut short", last.file + ": cut short " + place + "; used up to there");
    } else if (reader.frames() == 0) {
      add("captures without frames", last.file + ": a capture with no frames");
    }
    if (reader instanceof Trace trace) {
      trace.notes().forEach(note -> add("notes on traces", last.file + ": " + note));
    }
  }

  static String signed(long nanos) {
    return String.format(Locale.ROOT, "%+.3f s", Time.seconds(nanos));
  }

  private static String place(Frame frame, long number) {
    return (frame.linkType == Frame.LINE ? "line " : "frame ") + number;
  }

  /**
   * Files that nothing connects may be one run under clocks that differ, so they are not refused.
   */
  void apart(List<Stretch> stretches) {
    var ends = new HashMap<Stretch, Long>();
    stretches.forEach(stretch -> ends.merge(stretch.root, stretch.endNanos(), Math::max));
    var sorted = new ArrayList<>(stretches);
    sorted.sort(Comparator.comparingLong(Stretch::startNanos));
    Stretch latest = null;
    for (Stretch stretch : sorted) {
      long end = latest == null ? Long.MIN_VALUE : ends.getOrDefault(latest.root, 0L);
      if (latest != null && stretch.startNanos() - end > Stamps.MAX_SILENCE) {
        lines.add(
            latest.source.input.name()
                + " and "
                + stretch.source.input.name()
                + " share no frame and no time, and are read as one run. "
                + Selection.EACH);
        return;
      }
      latest = ends.getOrDefault(stretch.root, 0L) > end ? stretch : latest;
    }
  }

  /** Where clocks proved to differ, says by how much, and which could not be checked. */
  void aligned(List<Stretch> stretches, List<Stretch> roots) {
    int files = 0;
    String lastFile = "";
    String worstFile = "";
    long worst = 0;
    for (Stretch stretch : stretches) {
      String file = stretch.source.input.name();
      if (!stretch.clock.changesNothing()) {
        files += file.equals(lastFile) ? 0 : 1;
        lastFile = file;
        long correction = stretch.endNanos() - stretch.lastStamp;
        if (Math.abs(correction) >= Math.abs(worst)) {
          worst = correction;
          worstFile = file;
        }
      }
    }
    if (files > 0) {
      String by = signed(worst);
      lines.add(
          files == 1
              ? worstFile + ": corrected its clock by " + by
              : "corrected the clocks of " + files + " files, by up to " + by + " in " + worstFile);
      for (Stretch root : roots.subList(1, roots.size())) {
        add(
            "files not aligned",
            root.source.input.name()
                + ": keeps its own clock, as too few shared frames connect it to "
                + roots.get(0).source.input.name());
      }
    }
  }

  /** Says what the decoder could not use, and refuses a run of which it could use nothing. */
  void decoded(FrameDecoder decoder, long frames) throws InputException {
    if (frames > 0 && decoder.skipped(Skip.LINK_TYPE) == frames) {
      var first = decoder.unreadLinkTypes().entrySet().iterator().next();
      throw new InputException(notRead(first) + "; use a capture of " + LinkTypes.READ);
    }
    unread(decoder);
    count(
        decoder.skipped(Skip.BAD_FCS) + decoder.skipped(Skip.BAD_IP_CHECKSUM),
        "with a bad checksum");
    count(decoder.skipped(Skip.MALFORMED), "with a malformed header");
    count(decoder.skipped(Skip.TOO_SHORT), "cut off before the end of the network header");
    long foreign = decoder.skipped(Skip.NETWORK_PROTOCOL);
    if (foreign > 0 && foreign * NOTABLE_SHARE >= frames) {
      count(foreign, "with neither IP nor ARP, such as " + Ethernet.describe(decoder.unreadType()));
    }
  }

  /** Names the link types that have been skipped, each once. */
  void unread(FrameDecoder decoder) {
    for (Map.Entry<Integer, String> unread : decoder.unreadLinkTypes().entrySet()) {
      if (unreadLinkTypes.add(unread.getKey())) {
        add("link types not read", notRead(unread) + "; its frames were skipped");
      }
    }
  }

  private static String notRead(Map.Entry<Integer, String> typeAndFile) {
    return typeAndFile.getValue()
        + ": "
        + LinkTypes.describe(typeAndFile.getKey())
        + " is not read";
  }

  List<String> lines() {
    return Stream.concat(lines.stream(), surplus().stream()).toList();
  }

  /** Counts the lines that were left out. */
  List<String> surplus() {
    var all = new ArrayList<String>();
    for (Map.Entry<String, Long> kind : counts.entrySet()) {
      if (kind.getValue() > MAX_OF_A_KIND) {
        all.add(kind.getKey() + ": " + (kind.getValue() - MAX_OF_A_KIND) + " more");
      }
    }
    return List.copyOf(all);
  }

  private void count(long frames, String what) {
    if (frames > 0) {
      lines.add("skipped " + frames + (frames == 1 ? " frame " : " frames ") + what);
    }
  }

  private void add(String kind, String line) {
    long count = counts.getOrDefault(kind, 0L) + 1;
    counts.put(kind, count);
    if (count <= MAX_OF_A_KIND) {
      lines.add(line);
    }
  }
}
