package io.hopwarden.capture;

import java.io.IOException;
import java.io.InputStream;

/** A stream that is defined by how it reads many bytes, not one. */
public abstract class BlockStream extends InputStream {
  protected BlockStream() {}

  @Override
  public abstract int read(byte[] bytes, int offset, int length) throws IOException;

  @Override
  public final int read() throws IOException {
    byte[] one = readNBytes(1);
    return one.length == 0 ? -1 : Wire.u8(one, 0);
  }
}
