package io.hopwarden.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.Exhibit;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Builds a big-endian pcapng of one section (draft-ietf-opsawg-pcapng). */
final class PcapngWriter {
  private static final int SECTION_HEADER = 0x0a0d0d0a;
  private static final int INTERFACE_DESCRIPTION = 1;
  private static final int ENHANCED_PACKET = 6;
  private static final int BYTE_ORDER_MAGIC = 0x1a2b3c4d;
  private static final int VERSION_1_0 = 0x0001_0000;
  private static final long UNSTATED_LENGTH = -1;
  private static final int NO_SNAP_LENGTH = 0;

  private static final int OPT_ENDOFOPT = 0;
  private static final int OPT_COMMENT = 1;
  private static final int IF_NAME = 2;
  private static final int SHB_USERAPPL = 4;
  private static final int IF_TSRESOL = 9;
  private static final byte NANOSECONDS = 9;
  private static final int LONGEST_OPTION = 0xffff;

  private record Interface(String name, int linkType) {}

  private final ByteArrayOutputStream file = new ByteArrayOutputStream();
  private final List<Interface> interfaces = new ArrayList<>();

  PcapngWriter() {
    var fields =
        ByteBuffer.allocate(16)
            .putInt(BYTE_ORDER_MAGIC)
            .putInt(VERSION_1_0)
            .putLong(UNSTATED_LENGTH);
    block(SECTION_HEADER, fields, List.of(option(SHB_USERAPPL, "hopwarden".getBytes(UTF_8))));
  }

  void add(String interfaceName, Exhibit frame, List<String> comments) {
    int length = frame.bytes().remaining();
    var fields =
        ByteBuffer.allocate(20 + padded(length))
            .putInt(idOf(new Interface(interfaceName, frame.linkType())))
            .putLong(Math.max(0, frame.timeNanos()))
            .putInt(length)
            .putInt(Math.max(length, frame.originalLength()))
            .put(frame.bytes().duplicate());
    block(
        ENHANCED_PACKET,
        fields,
        comments.stream().map(text -> option(OPT_COMMENT, text.getBytes(UTF_8))).toList());
  }

  byte[] bytes() {
    return file.toByteArray();
  }

  private int idOf(Interface source) {
    if (!interfaces.contains(source)) {
      interfaces.add(source);
      block(
          INTERFACE_DESCRIPTION,
          ByteBuffer.allocate(8)
              .putShort((short) source.linkType())
              .putShort((short) 0)
              .putInt(NO_SNAP_LENGTH),
          List.of(option(IF_NAME, source.name().getBytes(UTF_8)), option(IF_TSRESOL, NANOSECONDS)));
    }
    return interfaces.indexOf(source);
  }

  private void block(int type, ByteBuffer fields, List<byte[]> options) {
    int length = 16 + fields.capacity() + options.stream().mapToInt(option -> option.length).sum();
    var block = ByteBuffer.allocate(length);
    block.putInt(type).putInt(length).put(fields.rewind());
    options.forEach(block::put);
    block.put(option(OPT_ENDOFOPT)).putInt(length);
    file.writeBytes(block.array());
  }

  private static byte[] option(int code, byte... value) {
    int length = Math.min(value.length, LONGEST_OPTION);
    return ByteBuffer.allocate(4 + padded(length))
        .putShort((short) code)
        .putShort((short) length)
        .put(value, 0, length)
        .array();
  }

  private static int padded(int length) {
    return (length + 3) & ~3;
  }
}
