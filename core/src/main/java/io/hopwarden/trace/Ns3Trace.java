package io.hopwarden.trace;

import io.hopwarden.capture.InputException;
import io.hopwarden.capture.Lines;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.AddressCache;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Kind;
import io.hopwarden.protocol.Transmission.Log;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The ASCII trace of ns-3's Wi-Fi PHY, which prints the headers of each frame that a device sends
 * ({@code t}) or hears ({@code r}). It is read as a capture, but a device's own lines miss nothing,
 * so what others heard of that device is passed over.
 */
final class Ns3Trace extends Trace {
  private static final int SEQUENCE_BITS = 12;
  private static final int MAC_BYTES = 6;
  private static final int LONGEST_REMEMBERED = 2048;
  private static final int MOST_DEVICES = 100_000;

  private final Transmission heard = new Transmission();
  private final AddressCache addresses = new AddressCache();
  private final Ns3Packet packet = new Ns3Packet(line, addresses, heard);
  private final LongOpenHashSet traced = new LongOpenHashSet();

  /** To whom the latest acknowledgement was sent, until the next frame is. */
  private Address acknowledged = Address.NONE;

  /** The headers of the latest frame that was sent, as printed. */
  private final byte[] latestSent = new byte[LONGEST_REMEMBERED];

  private int sentLength;

  Ns3Trace(Lines text) {
    super(text);
  }

  @Override
  public String format() {
    return "ns-3 ASCII trace";
  }

  @Override
  public boolean isWholeRun() {
    return false;
  }

  @Override
  public void emit(long timeNanos, int vantage, Consumer<Transmission> out) {
    heard.frame = frame();
    heard.timeNanos = timeNanos;
    heard.vantage = vantage;
    packet.attachMessage();
    out.accept(heard);
  }

  @Override
  protected boolean parse(byte[] bytes, int start, int end) throws InputException {
    if (unfinished()) {
      return cut();
    }
    boolean sent = bytes[start] == 't';
    line.reset(bytes, start + 1, end);
    if ((!sent && (bytes[start] != 'r' || echoes(bytes, start, end))) || !line.find("MacHeader")) {
      return false;
    }
    line.require(line.take(" ("));
    int headers = line.at;
    heard.clearLink();
    boolean wanted = link(sent);
    if (sent) {
      sentLength = line.failed() || end - headers > latestSent.length ? 0 : end - headers;
      System.arraycopy(bytes, headers, latestSent, 0, sentLength);
    }
    if (!wanted && !line.failed()) {
      return false;
    }
    line.at = start + 1;
    return accept(line.nanos());
  }

  /** Most lines only say that a neighbour heard the frame that was just sent. */
  private boolean echoes(byte[] bytes, int start, int end) {
    return sentLength > 0
        && sentLength < end - start
        && Arrays.equals(bytes, end - sentLength, end, latestSent, 0, sentLength);
  }

  private boolean link(boolean sent) throws InputException {
    if (line.take("CTL_ACK")) {
      heard.kind = Kind.ACK;
      heard.receiver = mac(line.after("RA="));
      boolean repeated = !sent && heard.receiver.equals(acknowledged);
      acknowledged = sent ? heard.receiver : acknowledged;
      return !repeated;
    }
    if (line.take("QOSDATA )")) {
      throw fault(
          "this ns-3 prints no addresses for QoS data (802.11n and later); use EnablePcapAll");
    }
    boolean qos = line.take("QOS");
    if (line.take("CTL_") || !line.find("ToDS=")) {
      return false;
    }
    int flags = line.at;
    boolean toDs = line.take('1');
    boolean fromDs = line.after('=').take('1');
    if (!sent && !fromDs && traced.contains(mac(line.after("A=").after("A=")).low())) {
      return false;
    }
    line.at = flags;
    heard.retry = line.after("Retry=").take('1');
    stations(toDs, fromDs);
    if (sent && traced.size() < MOST_DEVICES) {
      traced.add(heard.sender.low());
      heard.log = qos ? Log.NONE : Log.LINK; // of an aggregate, only the first frame is read
    }
    boolean later = line.after("Number=").integer() > 0;
    heard.sequence = (int) line.after('=').integer();
    heard.sequenceBits = SEQUENCE_BITS;
    heard.sequenceCounter = qos && !heard.receiver.isGroup() ? 1 : 0;
    if (!later) {
      packet.read();
    }
    return true;
  }

  /** The addresses are printed by their meaning, which IEEE 802.11-2020's table 9-30 undoes. */
  private void stations(boolean toDs, boolean fromDs) {
    Address destination = mac(line.after("A="));
    Address source = mac(line.after('='));
    Address third = toDs || fromDs ? mac(line.after('=')) : Address.NONE;
    heard.receiver = toDs ? third : destination;
    heard.sender = !fromDs ? source : toDs ? mac(line.after('=')) : third;
    heard.bridgedIn = !heard.sender.equals(source);
    heard.bridgedOut = !heard.receiver.equals(destination);
  }

  private Address mac(Fields text) {
    long bits = text.hex();
    for (int i = 1; i < MAC_BYTES; i++) {
      text.require(text.take(':'));
      bits = bits << Byte.SIZE | text.hex();
    }
    return addresses.find(Address.Kind.MAC, 0, bits & ((1L << Address.Kind.MAC.bits) - 1));
  }
}
