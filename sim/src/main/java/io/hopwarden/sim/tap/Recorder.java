package io.hopwarden.sim.tap;

import io.hopwarden.capture.Frame;
import io.hopwarden.sim.radio.Channel;
import io.hopwarden.sim.radio.Radio;
import io.hopwarden.sim.radio.Signal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns signals into captured frames, once for all the radios that hear one. A radio's own frames
 * are stamped at their start and carry the transmit power; others at their end, with their signal.
 */
public final class Recorder {
  /** LINKTYPE_IEEE802_11_RADIOTAP. */
  static final int LINK_TYPE = 127;

  static final int LONGEST_FRAME = 2400;
  static final long STAMP_NANOS = 1000;

  private static final int FLAGS_RATE_AND_CHANNEL = 1 << 1 | 1 << 2 | 1 << 3;
  private static final int ANTENNA_SIGNAL = 1 << 5;
  private static final int TX_POWER = 1 << 10;
  private static final int PRESENCE = 4;
  private static final int POWER = 14;
  private static final short HEADER_LENGTH = 15;
  private static final byte HAS_FCS = 0x10;
  private static final short CHANNEL_1_MHZ = 2412;
  private static final short CCK_2GHZ = 0xa0;
  private static final short OFDM_2GHZ = 0xc0;

  /** The least power that rounds to each dBm from -128 up. */
  private static final double[] FLOORS =
      IntStream.rangeClosed(Byte.MIN_VALUE, Byte.MAX_VALUE)
          .mapToDouble(dbm -> Channel.linear(dbm - 0.5))
          .toArray();

  private final ByteBuffer body = ByteBuffer.allocate(LONGEST_FRAME);
  private final ByteBuffer header = body.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  private @Nullable Signal encoded;

  /** Hands {@code out} the radio's frames, as those of a file of this name. */
  public void record(Radio radio, String file, Consumer<Frame> out) {
    var frame = new Frame();
    frame.file = file;
    frame.linkType = LINK_TYPE;
    frame.bytes = body.array();
    radio.attach(
        new Radio.Monitor() {
          @Override
          public void sent(Signal signal) {
            out.accept(fill(frame, signal, signal.startNanos, TX_POWER, signal.milliwatts));
          }

          @Override
          public void received(Signal signal, double milliwatts) {
            out.accept(fill(frame, signal, signal.endNanos, ANTENNA_SIGNAL, milliwatts));
          }
        });
  }

  private Frame fill(Frame frame, Signal signal, long nanos, int powerField, double milliwatts) {
    if (signal != encoded) {
      encoded = signal;
      header.clear().putShort((short) 0).putShort(HEADER_LENGTH).putInt(0);
      header.put(HAS_FCS).put((byte) (2 * signal.rate.mbps));
      header.putShort(CHANNEL_1_MHZ).putShort(signal.rate.ofdm ? OFDM_2GHZ : CCK_2GHZ);
      signal.frame.write(body.position(HEADER_LENGTH));
    }
    header.putInt(PRESENCE, FLAGS_RATE_AND_CHANNEL | powerField).put(POWER, dbm(milliwatts));
    frame.number++;
    frame.stampNanos = nanos - nanos % STAMP_NANOS;
    frame.length = frame.originalLength = body.position();
    return frame;
  }

  /** Starts from the binary exponent, since a doubling is 3.01 dB. */
  private static byte dbm(double milliwatts) {
    int index = Math.max(0, 3 * Math.getExponent(milliwatts) - 1 - Byte.MIN_VALUE);
    while (index + 1 < FLOORS.length && milliwatts >= FLOORS[index + 1]) {
      index++;
    }
    return (byte) (index + Byte.MIN_VALUE);
  }
}
