package io.hopwarden.capture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The pcapng format (draft-ietf-opsawg-pcapng). Offsets count from the start of a block. */
final class PcapngReader extends CaptureReader {
  private static final int SECTION = 0x0a0d0d0a;
  private static final int INTERFACE = 1;
  private static final int OBSOLETE_PACKET = 2;
  private static final int SIMPLE_PACKET = 3;
  private static final int STATISTICS = 5;
  private static final int ENHANCED_PACKET = 6;
  private static final int JOURNAL_ENTRY = 9;
  private static final int CUSTOM = 0xbad;
  private static final int CUSTOM_NOT_COPIED = 0x40000bad;

  private static final int BLOCK_LENGTH = 4;
  private static final int TRAILER = 4;
  private static final int EMPTY_BLOCK = 12;

  /** The longest block that is held in memory: a frame, and room for its options. */
  private static final int MAX_BLOCK = 4 * MAX_FRAME;

  private static final int MAX_INTERFACES = 65_536;

  private static final int BYTE_ORDER = 8;
  private static final int BYTE_ORDER_MAGIC = 0x1a2b3c4d;
  private static final int MAJOR_VERSION = 12;
  private static final int SECTION_OPTIONS = 24;

  /** The first option of our own files: shb_userappl, big-endian. */
  private static final byte[] OUR_MARK = "\0\4\0\thopwarden".getBytes(US_ASCII);

  private static final int INTERFACE_ID = 8;
  private static final int STAMP_HIGH = 12;
  private static final int STAMP_LOW = 16;
  private static final int CAPTURED_LENGTH = 20;
  private static final int ORIGINAL_LENGTH = 24;
  private static final int PACKET_DATA = 28;

  private static final int SIMPLE_ORIGINAL_LENGTH = 8;
  private static final int SIMPLE_DATA = 12;

  private static final int EPB_DROPCOUNT = 4;
  private static final int STATISTICS_OPTIONS = 20;
  private static final int ISB_IFDROP = 5;
  private static final int ISB_OSDROP = 7;

  private final List<PcapngInterface> interfaces = new ArrayList<>();
  private int earlierInterfaces;

  /** Drops by each interface's latest statistics, and by the counts that frames bear. */
  private final Map<Long, Long> droppedByInterface = new HashMap<>();

  private long droppedByStatistics;
  private long droppedByFrames;

  PcapngReader(String name, Window window) {
    super(name, window);
  }

  static boolean recognises(Window window) {
    return window.i32(0) == SECTION;
  }

  @Override
  public String format() {
    return "pcapng";
  }

  @Override
  public boolean isEvidence() throws IOException {
    int end = SECTION_OPTIONS + OUR_MARK.length;
    return window.has(end)
        && Arrays.equals(
            window.bytes,
            window.at + SECTION_OPTIONS,
            window.at + end,
            OUR_MARK,
            0,
            OUR_MARK.length);
  }

  /** A writer may count the same drops both ways. */
  @Override
  public long lost() {
    return Math.max(droppedByStatistics, droppedByFrames);
  }

  @Override
  boolean read() throws IOException {
    while (window.has(EMPTY_BLOCK)) {
      int type = window.i32(0);
      if (type == SECTION) {
        readByteOrder();
      }
      long length = window.u32(BLOCK_LENGTH);
      int fixed = fixedLength(type);
      if (length < Math.max(EMPTY_BLOCK, fixed + TRAILER)) {
        throw damaged("a block claims " + length + " bytes");
      } else if (fixed > 0 && length > MAX_BLOCK) {
        throw damaged("a block claims " + length + " bytes, over the limit of " + MAX_BLOCK);
      }
      long padded = padded(length);
      if (fixed == 0) {
        if (!window.skip(padded - TRAILER) || !window.has(TRAILER)) {
          return cut();
        }
        checkTrailer(0, padded);
        window.at += TRAILER;
        if (type == CUSTOM || type == CUSTOM_NOT_COPIED || type == JOURNAL_ENTRY) {
          frame.number++; // Wireshark lists these among the frames
        }
      } else if (!window.has((int) padded)) {
        return cut();
      } else if (readBlock(type, (int) padded)) {
        return true;
      }
    }
    return false;
  }

  static long padded(long length) {
    return (length + 3) & ~3;
  }

  /** The length of a block's fixed part, or 0 for a block that is passed over. */
  private static int fixedLength(int type) {
    return switch (type) {
      case SECTION -> SECTION_OPTIONS;
      case INTERFACE -> PcapngInterface.OPTIONS;
      case ENHANCED_PACKET, OBSOLETE_PACKET -> PACKET_DATA;
      case SIMPLE_PACKET -> SIMPLE_DATA;
      case STATISTICS -> EMPTY_BLOCK - TRAILER;
      default -> 0;
    };
  }

  /** Returns whether the block held a frame. */
  private boolean readBlock(int type, int length) throws InputException {
    int end = length - TRAILER;
    checkTrailer(end, length);
    switch (type) {
      case SECTION -> startSection();
      case INTERFACE -> addInterface(end);
      case STATISTICS -> readStatistics(end);
      case SIMPLE_PACKET -> readSimplePacket(end);
      case OBSOLETE_PACKET -> readPacket(window.u16(INTERFACE_ID), end);
      default -> readPacket(window.u32(INTERFACE_ID), end);
    }
    window.at += length;
    return type != SECTION && type != INTERFACE && type != STATISTICS;
  }

  private void checkTrailer(int offset, long length) throws InputException {
    if (padded(window.u32(offset)) != length) {
      throw damaged("a block's two lengths differ");
    }
  }

  private void readByteOrder() throws InputException {
    window.bigEndian ^= window.i32(BYTE_ORDER) != BYTE_ORDER_MAGIC;
    if (window.i32(BYTE_ORDER) != BYTE_ORDER_MAGIC) {
      throw damaged("a section has no byte-order mark");
    }
  }

  private void startSection() throws InputException {
    if (window.u16(MAJOR_VERSION) != 1) {
      throw damaged("unknown pcapng version " + window.u16(MAJOR_VERSION));
    }
    restarts += interfaces.isEmpty() ? 0 : 1;
    earlierInterfaces += interfaces.size();
    interfaces.clear();
    droppedByInterface.clear();
  }

  private void addInterface(int end) throws InputException {
    if (earlierInterfaces + interfaces.size() == MAX_INTERFACES) {
      throw damaged("more than " + MAX_INTERFACES + " interfaces");
    }
    interfaces.add(PcapngInterface.read(window, end));
  }

  private void readPacket(long interfaceId, int end) throws InputException {
    PcapngInterface from = select(interfaceId);
    long length = window.u32(CAPTURED_LENGTH);
    if (length > end - PACKET_DATA) {
      throw damaged("a frame claims " + length + " bytes, more than its block holds");
    }
    frame.stampNanos = from.nanos(window.u32(STAMP_HIGH) << Integer.SIZE | window.u32(STAMP_LOW));
    place(PACKET_DATA, (int) length, window.i32(ORIGINAL_LENGTH));
    droppedByFrames += count(PACKET_DATA + (int) padded(length), end, EPB_DROPCOUNT);
  }

  /** Its counts run from the start of the capture. */
  private void readStatistics(int end) {
    long id = window.u32(INTERFACE_ID);
    long dropped =
        count(STATISTICS_OPTIONS, end, ISB_IFDROP) + count(STATISTICS_OPTIONS, end, ISB_OSDROP);
    long before = droppedByInterface.getOrDefault(id, 0L);
    if (id < interfaces.size() && dropped > before) {
      droppedByInterface.put(id, dropped);
      droppedByStatistics += dropped - before;
    }
  }

  /** Some writers give all ones for a count that they do not know. */
  private long count(int options, int end, int code) {
    long count = PcapngOptions.number(window, options, end, code);
    return count >>> Integer.SIZE == 0 ? count : 0;
  }

  /** A simple packet has no time stamp, so it keeps that of the frame before. */
  private void readSimplePacket(int end) throws InputException {
    long original = window.u32(SIMPLE_ORIGINAL_LENGTH);
    long length = Math.min(Math.min(original, select(0).snapLength()), end - SIMPLE_DATA);
    place(SIMPLE_DATA, (int) length, (int) original);
  }

  private PcapngInterface select(long id) throws InputException {
    if (id >= interfaces.size()) {
      throw damaged("a frame names interface " + id + ", which is not described");
    }
    PcapngInterface from = interfaces.get((int) id);
    frame.interfaceId = earlierInterfaces + (int) id;
    frame.linkType = from.linkType();
    return from;
  }
}
