package io.hopwarden.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopwarden.capture.Compression;
import io.hopwarden.capture.InputException;
import io.hopwarden.truth.Truth;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Unpacks a case. No name in the archive is used as a path, and its truth never reaches the disk.
 */
final class Archive {
  private static final long MAX_BYTES = 16L << 30;
  private static final int MAX_ENTRIES = 100_000;
  private static final int MAX_NAME = 200;
  private static final int MAX_HEADERS = 1 << 20;
  private static final int BUFFER = 64 << 10;

  private Archive() {}

  /** Puts every other plain file straight into the folder. */
  static Truth unpack(Path archive, Path folder) throws InputException {
    try (InputStream plain =
        new BufferedInputStream(
            Compression.unpack(new BufferedInputStream(Files.newInputStream(archive))), BUFFER)) {
      Truth truth = unpack(archive, new Rationed(plain), folder);
      // The checksum of the compressed data follows the last entry.
      plain.transferTo(OutputStream.nullOutputStream());
      return truth;
    } catch (EOFException e) {
      throw new InputException(archive + ": the archive is cut short");
    } catch (IOException e) {
      throw InputException.of(archive.toString(), e);
    }
  }

  private static Truth unpack(Path archive, Rationed plain, Path folder) throws IOException {
    var tar = new TarArchiveInputStream(plain, UTF_8.name());
    Truth truth = null;
    long bytes = 0;
    int entries = 0;
    for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
      bytes += Math.min(MAX_BYTES + 1, Math.max(entry.getSize(), entry.getRealSize()));
      if (bytes > MAX_BYTES || ++entries > MAX_ENTRIES) {
        throw new InputException(
            archive
                + ": is past the limit of 16 GiB or 100,000 files; unpack it and give the folder");
      }
      plain.left = entry.getSize() + MAX_HEADERS;
      if (entry.isSymbolicLink() || entry.isLink()) {
        throw new InputException(
            archive + ": " + entry.getName() + " is a link; pack the file itself");
      }
      if (("/" + entry.getName()).endsWith("/" + Truth.FILE_NAME)) {
        if (truth != null) {
          throw new InputException(
              archive + ": holds several cases; unpack it and give the folder");
        }
        truth = Truth.read(archive + ": " + entry.getName(), tar);
      } else if (!entry.isDirectory()) {
        Files.copy(tar, place(folder, entry.getName(), entries));
      }
    }
    if (truth == null) {
      throw new InputException(archive + ": is no tar archive with a " + Truth.FILE_NAME);
    }
    return truth;
  }

  /** Files keep their order by name, since the first one's clock is the run's. */
  private static Path place(Path folder, String name, int number) {
    String flat = name.replaceAll("[^A-Za-z0-9._-]", "_");
    Path place = folder.resolve("_" + flat.substring(Math.max(0, flat.length() - MAX_NAME)));
    return Files.exists(place) ? folder.resolve(place.getFileName() + "-" + number) : place;
  }

  /** The library holds an entry's long name and attributes in memory, whatever their size. */
  private static final class Rationed extends ProxyInputStream {
    long left = MAX_HEADERS;

    Rationed(InputStream in) {
      super(in);
    }

    @Override
    protected void afterRead(int count) throws IOException {
      left -= Math.max(0, count);
      if (left < 0) {
        throw new IOException("an entry's name and attributes are over the limit of 1 MB");
      }
    }
  }
}
