package io.hopwarden.table;

import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** UTF-8 in which any other byte is Windows-1252. The first such byte can come late in a file. */
final class Decoder extends CharsetDecoder {
  private final CharsetDecoder utf8 = UTF_8.newDecoder();

  private Decoder() {
    super(UTF_8, 1, 1);
  }

  /** One of these, unless a byte-order mark says UTF-16. */
  static CharsetDecoder of(byte[] head) {
    boolean wide = head.length > 1 && (head[0] ^ head[1]) == 1 && (head[0] | 1) == -1;
    return (wide ? UTF_16.newDecoder() : new Decoder()).onMalformedInput(REPLACE);
  }

  @Override
  protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
    CoderResult result = utf8.decode(in, out, false);
    while (result.isError() && out.hasRemaining()) {
      out.put(new String(new byte[] {in.get()}, Charset.forName("windows-1252")));
      result = utf8.decode(in, out, false);
    }
    return result.isError() ? CoderResult.OVERFLOW : result;
  }
}
