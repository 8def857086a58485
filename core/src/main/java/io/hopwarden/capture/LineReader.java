package io.hopwarden.capture;

import java.io.IOException;

/** Reads text as a capture: each line that says something is a frame, with the line's number. */
public abstract non-sealed class LineReader extends CaptureReader {
  private final byte terminator;
  private long lines;
  private boolean unfinished;

  protected LineReader(Lines text) {
    super(text.name, text.window);
    terminator = text.terminator;
    frame.linkType = Frame.LINE;
  }

  /**
   * Reads a line in place, and says whether it is worth stopping at. If so, it sets the frame's
   * stamp.
   */
  protected abstract boolean parse(byte[] bytes, int start, int end) throws InputException;

  /** Whether the line at hand is the last and has no ending, so that it may have been cut. */
  protected final boolean unfinished() {
    return unfinished;
  }

  /** Words a fault in the line at hand. */
  protected final InputException fault(String cause) {
    return new InputException(frame.file + ", line " + lines + ": " + cause);
  }

  /** How many lines have been read, those that were passed over included. */
  @Override
  public final long frames() {
    return lines;
  }

  @Override
  final boolean read() throws IOException {
    while (window.has(1)) {
      lines++;
      int stop = endOfLine();
      int start = window.at;
      int end = stop > start && window.bytes[stop - 1] == '\r' ? stop - 1 : stop;
      boolean wanted = end > start && parse(window.bytes, start, end);
      place(0, end - start, end - start);
      window.at = unfinished ? stop : stop + 1;
      if (wanted) {
        frame.number = lines - 1; // the caller counts this one
        return true;
      }
    }
    frame.number = unfinished && cutShort() ? lines - 1 : lines;
    return false;
  }

  private int endOfLine() throws IOException {
    int stop = Scan.indexOf(window.bytes, terminator, window.at, window.end);
    while (stop == window.end && !unfinished && stop - window.at <= MAX_FRAME) {
      int length = stop - window.at;
      window.has(Math.max(2 * length, length + 1));
      unfinished = window.end - window.at == length;
      stop = Scan.indexOf(window.bytes, terminator, window.at + length, window.end);
    }
    if (stop - window.at > MAX_FRAME) {
      throw fault("longer than " + MAX_FRAME + " bytes");
    }
    return stop;
  }
}
