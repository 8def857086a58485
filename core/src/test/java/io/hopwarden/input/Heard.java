package io.hopwarden.input;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A sink that keeps what it is given. */
final class Heard implements TransmissionSink {
  record Event(String file, long number, long nanos, int vantage, String text) {}

  final List<Event> events = new ArrayList<>();

  /** How many events came before each interruption. */
  final List<Integer> interruptions = new ArrayList<>();

  long advancedTo;
  Summary summary;

  static Heard replay(Path... inputs) throws IOException {
    var heard = new Heard();
    heard.summary = Replay.run(List.of(inputs), heard);
    return heard;
  }

  /** A frame that fills its array exactly, so that reading past its end throws. */
  static Frame frame(int linkType, Stamped stamped) {
    var frame = new Frame();
    frame.linkType = linkType;
    frame.bytes = stamped.bytes();
    frame.length = frame.bytes.length;
    frame.originalLength = stamped.originalLength();
    return frame;
  }

  static List<String> decode(int linkType, byte[]... frames) {
    var texts = new ArrayList<String>();
    var decoder = new FrameDecoder(heard -> texts.add(text(heard)));
    for (byte[] bytes : frames) {
      decoder.decode(frame(linkType, new Stamped(0, bytes)));
    }
    return texts;
  }

  /** Every field that is known. A link address is shown as its node's number. */
  static String text(Transmission heard) {
    return heard.kind
        + " "
        + node(heard.sender)
        + ">"
        + node(heard.receiver)
        + known("sequence", heard.sequence)
        + when(heard.sequenceCounter != 0, "counter=" + heard.sequenceCounter)
        + when(heard.retry, "retry")
        + when(heard.bridgedIn, "in")
        + when(heard.bridgedOut, "out")
        + when(
            heard.meshHopLimit >= 0,
            "mesh="
                + node(heard.meshSource)
                + ">"
                + node(heard.meshDestination)
                + "/"
                + heard.meshHopLimit)
        + known("dBm", heard.powerDbm)
        + known("channel", heard.channel)
        + when(heard.source.known(), heard.source + ">" + heard.destination)
        + known("hops", heard.hopLimit)
        + when(heard.heading != Transmission.Heading.UNKNOWN, heard.heading.name())
        + known("protocol", heard.protocol)
        + known("id", heard.packetId)
        + when(heard.fragmentOffset != 0, "offset=" + heard.fragmentOffset)
        + when(heard.moreFragments, "more")
        + when(heard.sourcePort >= 0, "ports=" + heard.sourcePort + ">" + heard.destinationPort)
        + when(heard.transportNumber != 0, "number=" + Long.toHexString(heard.transportNumber))
        + when(heard.refusedDestination.known(), "refused=" + heard.refusedDestination)
        + when(heard.payloadLength != 0, "payload=" + heard.payloadLength)
        + when(heard.payloadCaptured != heard.payloadLength, "captured=" + heard.payloadCaptured);
  }

  List<Long> times() {
    return events.stream().map(Event::nanos).toList();
  }

  List<Long> times(String file) {
    return events.stream().filter(event -> event.file.equals(file)).map(Event::nanos).toList();
  }

  @Override
  public void accept(Transmission heard) {
    events.add(
        new Event(
            heard.frame.file, heard.frame.number, heard.timeNanos, heard.vantage, text(heard)));
  }

  @Override
  public void advanceTo(long timeNanos) {
    advancedTo = timeNanos;
  }

  @Override
  public void interrupt() {
    interruptions.add(events.size());
  }

  private static String node(Address address) {
    return !address.known()
        ? "?"
        : address.isGroup() ? "all" : String.valueOf(address.low() & 0xffff);
  }

  private static String known(String name, int value) {
    return when(value != Transmission.UNKNOWN, name + "=" + value);
  }

  private static String when(boolean condition, String text) {
    return condition ? " " + text : "";
  }
}
