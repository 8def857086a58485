package io.hopwarden.scene;

import io.hopwarden.capture.Captures;
import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.detect.Settings;
import io.hopwarden.scene.Air.Sent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** What one sniffer heard. */
public record Capture(Link link, List<Sent> frames) {
  public Capture missing(Predicate<Sent> which) {
    return new Capture(link, frames.stream().filter(which.negate()).toList());
  }

  /** What a router's own interface shows: its own unicasts, and its neighbours' broadcasts. */
  public Capture takenOn(int node) {
    return missing(
        sent ->
            sent.to() == Datagram.EVERYONE
                ? Math.abs(sent.from() - node) > 1
                : sent.from() != node && sent.to() != node);
  }

  public Capture edited(Function<Sent, Stamped> edit) {
    return new Capture(
        link,
        frames.stream().map(sent -> new Sent(sent.from(), sent.to(), edit.apply(sent))).toList());
  }

  public Path write(Path file) throws IOException {
    return Files.write(file, Captures.pcap(link.type, frames.stream().map(Sent::frame).toList()));
  }

  public Verdicts verdicts() {
    var sniffer = new Sniffer(link, Settings.DEFAULT);
    frames.forEach(sniffer);
    return sniffer.verdicts();
  }
}
