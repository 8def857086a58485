package io.hopwarden.capture;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Reads the frames of one capture, whose format it tells from the content. */
public abstract sealed class CaptureReader implements Closeable
    permits PcapReader, PcapngReader, LineReader {
  /** The longest frame that libpcap and Wireshark accept on network links. */
  static final int MAX_FRAME = 262_144;

  static final long NANOS_PER_SECOND = 1_000_000_000;

  final Window window;
  final Frame frame = new Frame();
  int restarts;
  private long frames;
  private boolean cutShort;

  CaptureReader(String name, Window window) {
    this.window = window;
    frame.file = name;
  }

  /**
   * Starts on an uncompressed stream, which the reader closes.
   *
   * @param name what frames and messages call the stream
   * @param bufferSize how many bytes to read at a time
   * @param formats the kinds of text that are read
   * @throws NotACaptureException if the stream is empty or in no format that is read here
   */
  public static CaptureReader open(
      String name, InputStream in, int bufferSize, Lines.Formats formats) throws IOException {
    var window = new Window(in, bufferSize);
    try {
      if (!window.has(Integer.BYTES)) {
        if (window.brokenOff()) {
          throw new InputException(name + ": cut short before anything can be unpacked");
        } else if (!window.has(1)) {
          throw new NotACaptureException(name, "the file is empty");
        }
      } else if (PcapngReader.recognises(window)) {
        return new PcapngReader(name, window);
      } else if (PcapReader.recognises(window)) {
        return new PcapReader(name, window);
      } else if (Lines.recognises(window)) {
        return formats.open(new Lines(name, window));
      }
      throw new NotACaptureException(name, "not a pcap or pcapng capture");
    } catch (IOException e) {
      window.close();
      throw InputException.of(name, e);
    }
  }

  /** Starts on a stream that must be a pcap or pcapng capture. */
  public static CaptureReader open(String name, InputStream in, int bufferSize) throws IOException {
    return open(
        name,
        in,
        bufferSize,
        text -> {
          throw text.refuse("text, not a pcap or pcapng capture");
        });
  }

  /** The name of the format, for people. */
  public abstract String format();

  /** The frame that {@link #next} refills. */
  public final Frame frame() {
    return frame;
  }

  /** Moves to the next frame, if there is one. */
  public final boolean next() throws InputException {
    try {
      if (read()) {
        frame.number++;
        frames++;
        return true;
      }
      cutShort |= window.brokenOff() || window.has(1);
      return false;
    } catch (InputException e) {
      throw e;
    } catch (IOException e) {
      throw damaged(Objects.requireNonNullElse(e.getMessage(), "cannot be read"));
    }
  }

  /** How many frames have been read. Their numbers may run ahead of this, as Wireshark's do. */
  public long frames() {
    return frames;
  }

  /** Whether it is a file of evidence that hopwarden wrote. Ask before the first frame is read. */
  public boolean isEvidence() throws IOException {
    return false;
  }

  /** How many frames the sniffer has said so far that it dropped. Only pcapng can say. */
  public long lost() {
    return 0;
  }

  /** How often a further capture has begun in the same stream, after who knows what. */
  public final int restarts() {
    return restarts;
  }

  /** Whether the capture, having ended, did so in the middle of something. */
  public final boolean cutShort() {
    return cutShort;
  }

  @Override
  public final void close() throws IOException {
    window.close();
  }

  abstract boolean read() throws IOException;

  /** Ends the capture in the middle of a record. */
  protected final boolean cut() {
    cutShort = true;
    return false;
  }

  /** Points the frame at bytes of the window. */
  final void place(int offset, int length, int originalLength) {
    if (frame.bytes != window.bytes) { // a reference store costs a GC barrier
      frame.bytes = window.bytes;
    }
    frame.offset = window.at + offset;
    frame.length = length;
    frame.originalLength = Math.max(length, originalLength);
  }

  final InputException damaged(String cause) {
    String place = frame.number == 0 ? "before the first frame" : "after frame " + frame.number;
    return new InputException(
        frame.file + ": damaged " + place + " (byte " + window.position() + "): " + cause);
  }
}
