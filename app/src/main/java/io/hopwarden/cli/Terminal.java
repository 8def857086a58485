package io.hopwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.InputException;
import io.hopwarden.report.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;

/** Where a command's words go: results to one stream, and all else to the other, a line each. */
final class Terminal {
  private final OutputStream out;
  private final PrintStream err;
  private final boolean colour;

  Terminal(OutputStream out, OutputStream err, boolean colour) {
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    this.colour = colour;
  }

  boolean colour() {
    return colour;
  }

  PrintWriter help() {
    return new PrintWriter(out, true, UTF_8);
  }

  /** Writes results. A reader that has left, as {@code head} does, is no error, and gives false. */
  boolean print(String results) throws IOException {
    try {
      out.write(results.getBytes(UTF_8));
      return true;
    } catch (IOException e) {
      if (!"Broken pipe".equals(e.getMessage())) {
        throw InputException.of("standard output", e);
      }
      return false;
    }
  }

  /** For results that are too long to hold. */
  Writer writer() {
    return new Writer() {
      @Override
      public void write(char[] text, int offset, int length) throws IOException {
        print(new String(text, offset, length));
      }

      @Override
      public void flush() {}

      @Override
      public void close() {}
    };
  }

  void note(String line) {
    err.println("hopwarden: " + Text.printable(line));
  }

  /** Shows whole lines that belong with the results but would spoil their format. */
  void aside(String lines) {
    err.print(lines);
  }

  /** Replaces the line of progress, which only a terminal gets. */
  void status(String line) {
    if (colour) {
      err.print("\r\033[K" + line);
      err.flush();
    }
  }

  void refuse(IOException e) {
    note(e instanceof InputException ? String.valueOf(e.getMessage()) : e.toString());
  }

  void fault(Throwable e) {
    note("internal error; please report it with the lines below");
    e.printStackTrace(err);
  }
}
