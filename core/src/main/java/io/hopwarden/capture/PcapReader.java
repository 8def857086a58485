package io.hopwarden.capture;

import java.io.IOException;

/** The classic format (draft-ietf-opsawg-pcap), and Kuznetzov's with its longer record header. */
final class PcapReader extends CaptureReader {
  private static final int MAGIC_MICROS = 0xa1b2c3d4;
  private static final int MAGIC_NANOS = 0xa1b23c4d;
  private static final int MAGIC_MODIFIED = 0xa1b2cd34;

  private static final int FILE_HEADER = 24;
  private static final int MAJOR_VERSION = 4;
  private static final int LINK_TYPE = 20;

  /** The rest of the link type's field describes the FCS. */
  private static final int LINK_TYPE_MASK = 0xffff;

  private static final int RECORD_HEADER = 16;
  private static final int MODIFIED_RECORD_HEADER = 24;
  private static final int SECONDS = 0;
  private static final int FRACTION = 4;
  private static final int CAPTURED_LENGTH = 8;
  private static final int ORIGINAL_LENGTH = 12;

  private int recordHeader;
  private int nanosPerTick;

  PcapReader(String name, Window window) throws IOException {
    super(name, window);
    readFileHeader();
  }

  private void readFileHeader() throws IOException {
    window.bigEndian ^= !isMagic(window.i32(0));
    recordHeader = window.i32(0) == MAGIC_MODIFIED ? MODIFIED_RECORD_HEADER : RECORD_HEADER;
    nanosPerTick = window.i32(0) == MAGIC_NANOS ? 1 : 1000;
    if (!window.has(FILE_HEADER)) {
      throw damaged("the file ends inside its header");
    }
    if (window.u16(MAJOR_VERSION) != 2) {
      throw damaged("unknown pcap version " + window.u16(MAJOR_VERSION));
    }
    frame.linkType = window.i32(LINK_TYPE) & LINK_TYPE_MASK;
    window.at += FILE_HEADER;
  }

  static boolean recognises(Window window) {
    return isMagic(window.i32(0)) || isMagic(Integer.reverseBytes(window.i32(0)));
  }

  private static boolean isMagic(int word) {
    return word == MAGIC_MICROS || word == MAGIC_NANOS || word == MAGIC_MODIFIED;
  }

  @Override
  public String format() {
    return "pcap";
  }

  /**
   * Whether another capture begins here, as when a writer reconnects to a pipe. A record with these
   * bytes would hold no frame.
   */
  private boolean startsAgain() {
    return window.i32(CAPTURED_LENGTH) == 0 && recognises(window);
  }

  @Override
  boolean read() throws IOException {
    while (window.has(recordHeader) && startsAgain()) {
      if (!window.has(FILE_HEADER)) {
        return cut();
      }
      readFileHeader();
      restarts++;
    }
    if (!window.has(recordHeader)) {
      return false;
    }
    long length = window.u32(CAPTURED_LENGTH);
    if (length > MAX_FRAME) {
      throw damaged("a frame claims " + length + " bytes, over the limit of " + MAX_FRAME);
    }
    int recordLength = recordHeader + (int) length;
    if (!window.has(recordLength)) {
      return cut();
    }
    frame.stampNanos = window.u32(SECONDS) * NANOS_PER_SECOND + window.u32(FRACTION) * nanosPerTick;
    place(recordHeader, (int) length, window.i32(ORIGINAL_LENGTH));
    window.at += recordLength;
    return true;
  }
}
