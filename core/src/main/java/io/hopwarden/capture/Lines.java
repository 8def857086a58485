package io.hopwarden.capture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;

/** Text that has been opened and not yet read, whose first lines show what it is. */
public final class Lines {
  private static final int HEAD_BYTES = 32 << 10;
  private static final int HEAD_LINES = 100;
  private static final int TEXT_SAMPLE = 1024;
  private static final int BYTES_PER_CONTROL = 200;
  private static final char ESCAPE = 0x1b;
  private static final int UTF_8_MARK = 0xefbbbf;
  private static final int UTF_16_MARK = 0xfeff;

  final String name;
  final Window window;

  /** What ends a line: a line feed, or a carriage return in text that has no other. */
  final byte terminator;

  private final String head;

  /** Makes a reader for text of a kind that it knows. */
  @FunctionalInterface
  public interface Formats {
    LineReader open(Lines text) throws InputException;
  }

  Lines(String name, Window raw) throws IOException {
    this.name = name;
    window = isUtf16(raw) ? new Window(toUtf8(raw.rest()), HEAD_BYTES) : raw;
    window.has(HEAD_BYTES);
    if (window.has(Integer.BYTES) && Wire.i32(window.bytes, window.at) >>> 8 == UTF_8_MARK) {
      window.at += 3;
    }
    int length = Math.min(HEAD_BYTES, window.end - window.at);
    head = new String(window.bytes, window.at, length, ISO_8859_1);
    terminator = (byte) (head.contains("\r") && !head.contains("\n") ? '\r' : '\n');
    if (head.contains(ESCAPE + "[")) {
      throw refuse(
          "text with a terminal's colour codes; save it without, as by grep --color=never");
    }
  }

  static boolean recognises(Window window) {
    return holdsText(window) || isUtf16(window);
  }

  /** Its first lines that are not blank, without the spaces around them. */
  public List<String> head() {
    return head.lines().map(String::strip).filter(l -> !l.isEmpty()).limit(HEAD_LINES).toList();
  }

  /** Says that it is not read, and what it is instead. */
  public NotACaptureException refuse(String cause) {
    return new NotACaptureException(name, cause);
  }

  /** A stray control character does not make text binary, and is met on its line. */
  private static boolean holdsText(Window window) {
    int length = Math.min(TEXT_SAMPLE, window.end - window.at);
    int controls = 0;
    for (int i = 0; i < length; i++) {
      int character = Wire.u8(window.bytes, window.at + i);
      controls +=
          character < ' ' && character != ESCAPE && !Character.isWhitespace(character) ? 1 : 0;
    }
    return controls * BYTES_PER_CONTROL <= length;
  }

  private static boolean isUtf16(Window window) {
    return Wire.u16(window.bytes, window.at) == UTF_16_MARK
        || Wire.u16le(window.bytes, window.at) == UTF_16_MARK;
  }

  private static InputStream toUtf8(InputStream utf16) {
    var text = new InputStreamReader(utf16, UTF_16);
    return new BlockStream() {
      private final char[] chars = new char[HEAD_BYTES];
      private InputStream converted = InputStream.nullInputStream();

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        if (converted.available() == 0) {
          int count = Math.max(0, text.read(chars));
          converted = new ByteArrayInputStream(new String(chars, 0, count).getBytes(UTF_8));
        }
        return converted.read(bytes, offset, length);
      }

      @Override
      public void close() throws IOException {
        text.close();
      }
    };
  }
}
