package io.hopwarden.cli;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * Mixes AODV HELLOs from forged link addresses into a simulated capture, a thousand addresses a
 * second. Each greets under two names by turns, so ten HELLOs are enough to convict it of spoofing.
 */
final class Forgery {
  private static final int FILE_HEADER = 24;
  private static final int RECORD_HEADER = 16;
  private static final int MICROS_APART = 1000;

  private static final byte[] RADIOTAP = HexFormat.of().parseHex("0000080000000000");
  private static final byte[] TO_EVERYONE = HexFormat.of().parseHex("08000000ffffffffffff");
  private static final byte[] SNAP_IPV4 = HexFormat.of().parseHex("aaaa030000000800");
  private static final int LENGTH = 88;

  private Forgery() {}

  /** Takes a capture, the number of addresses and the HELLOs from each, and prints the result. */
  public static void main(String[] args) throws IOException {
    var out = new BufferedOutputStream(System.out, 1 << 16);
    mix(Path.of(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]), out);
    out.flush();
  }

  static void mix(Path capture, int addresses, int hellos, OutputStream out) throws IOException {
    var real = ByteBuffer.wrap(Files.readAllBytes(capture)).order(LITTLE_ENDIAN);
    boolean nanos = real.getInt(0) == 0xa1b23c4d;
    out.write(real.array(), 0, FILE_HEADER);
    long forged = 0;
    for (int at = FILE_HEADER; at < real.limit(); ) {
      long micros = real.getInt(at) * 1_000_000L + real.getInt(at + 4) / (nanos ? 1000 : 1);
      for (; forged < (long) addresses * hellos; forged++) {
        long due = forged * MICROS_APART / hellos;
        if (due > micros) {
          break;
        }
        var header = ByteBuffer.allocate(RECORD_HEADER).order(LITTLE_ENDIAN);
        header.putInt((int) (due / 1_000_000)).putInt((int) (due % 1_000_000) * (nanos ? 1000 : 1));
        out.write(header.putInt(LENGTH).putInt(LENGTH).array());
        out.write(hello((int) (forged / hellos), (int) (forged % hellos)));
      }
      int length = RECORD_HEADER + real.getInt(at + 8);
      out.write(real.array(), at, length);
      at += length;
    }
  }

  private static byte[] hello(int address, int turn) {
    int name = (11 << 24) + 2 * address + turn % 2;
    var frame = ByteBuffer.allocate(LENGTH).put(RADIOTAP).put(TO_EVERYONE);
    frame.putShort((short) 0x0600).putInt(address).putShort((short) 0x0200).putInt(0);
    frame.putShort(Short.reverseBytes((short) (turn << 4))).put(SNAP_IPV4);
    int sum = 0x4500 + 48 + 0x0111 + (name >>> 16) + (name & 0xffff);
    frame.putInt(0x4500_0030).putInt(0).putShort((short) 0x0111);
    frame.putShort((short) ~((sum & 0xffff) + (sum >>> 16))).putInt(name).putInt(-1);
    frame.putShort((short) 654).putShort((short) 654).putInt(28 << 16);
    return frame.putInt(0x0200_0000).putInt(name).putInt(1).putInt(name).putInt(2000).array();
  }
}
