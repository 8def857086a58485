package io.hopwarden.sim.tap;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import io.hopwarden.capture.Frame;
import io.hopwarden.protocol.Time;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** A new pcap file that is open only while its buffer is emptied, so there can be thousands. */
public final class PcapFile {
  private static final int ALL_BUFFERS = 64 << 20;
  private static final int LARGEST_BUFFER = 128 << 10;
  private static final int RECORD_HEADER = 16;
  private static final int MAGIC = 0xa1b2c3d4;
  private static final int SNAP_LENGTH = 65_535;

  private final Path path;
  private final ByteBuffer buffer;
  private boolean created;

  /** One of this many files, which share the memory for buffers. */
  public PcapFile(Path path, int files) {
    this.path = path;
    int size = Math.min(LARGEST_BUFFER, ALL_BUFFERS / files);
    buffer = ByteBuffer.allocate(Math.max(size, RECORD_HEADER + Recorder.LONGEST_FRAME));
    buffer.order(ByteOrder.LITTLE_ENDIAN).putInt(MAGIC).putShort((short) 2).putShort((short) 4);
    buffer.putLong(0).putInt(SNAP_LENGTH).putInt(Recorder.LINK_TYPE);
  }

  public void add(Frame frame) {
    if (buffer.remaining() < RECORD_HEADER + frame.length) {
      flush();
    }
    buffer.putInt((int) (frame.stampNanos / Time.SECOND));
    buffer.putInt((int) (frame.stampNanos % Time.SECOND / Recorder.STAMP_NANOS));
    buffer.putInt(frame.length).putInt(frame.length).put(frame.bytes, frame.offset, frame.length);
  }

  public void flush() {
    try (OutputStream out = Files.newOutputStream(path, created ? APPEND : CREATE_NEW)) {
      created = true;
      out.write(buffer.array(), 0, buffer.position());
      buffer.clear();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
