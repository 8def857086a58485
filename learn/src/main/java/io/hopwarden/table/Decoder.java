package io.hopwarden.table;

import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Collections;
import java.util.List;

/** UTF-8 in which any other byte is Windows-1252. The first such byte can come late in a file. */
final class Decoder extends CharsetDecoder {
  private final CharsetDecoder utf8 = UTF_8.newDecoder();

  private Decoder() {
    super(UTF_8, 1, 1);
  }

  /** One of these, unless a byte-order mark says UTF-16. */
  static CharsetDecoder of(byte[] head) {
    return (isWide(head) ? UTF_16.newDecoder() : new Decoder()).onMalformedInput(REPLACE);
  }

  /** A last line break keeps a last Windows-1252 letter from passing for cut UTF-8. */
  static Reader reader(byte[] head, InputStream rest) {
    var ending = new ByteArrayInputStream(isWide(head) ? new byte[0] : new byte[] {'\n'});
    var parts = Collections.enumeration(List.of(new ByteArrayInputStream(head), rest, ending));
    return new InputStreamReader(new SequenceInputStream(parts), of(head));
  }

  private static boolean isWide(byte[] head) {
    return head.length > 1 && (head[0] ^ head[1]) == 1 && (head[0] | 1) == -1;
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
