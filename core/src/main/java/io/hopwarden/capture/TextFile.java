package io.hopwarden.capture;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** A short file that somebody typed. */
public final class TextFile {
  /** Stands for bytes that are not UTF-8. In a comment they do no harm. */
  public static final String UNREADABLE = "\ufffd";

  private static final int MAX_LINE = 10_000;

  private TextFile() {}

  /** Reads a list, with an entry on each line. */
  public static List<String> lines(Path file, int mostMegabytes) throws InputException {
    List<String> lines = read(file, mostMegabytes).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).length() > MAX_LINE) {
        throw new InputException(
            file + ", line " + (i + 1) + ": is longer than " + MAX_LINE + " characters");
      }
    }
    return lines;
  }

  /** Reads UTF-8, or what a byte-order mark announces. */
  public static String read(Path file, int mostMegabytes) throws InputException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(mostMegabytes << 20);
      if (in.read() >= 0) {
        throw new InputException(file + ": is over the limit of " + mostMegabytes + " MB");
      }
      String text = IOUtils.toString(XmlStreamReader.builder().setByteArray(bytes).get());
      if (text.contains("\0")) {
        throw new InputException(file + ": is not text; save it as UTF-8");
      }
      return text.replace("\ufeff", "");
    } catch (IOException e) {
      throw InputException.of(file.toString(), e);
    }
  }
}
