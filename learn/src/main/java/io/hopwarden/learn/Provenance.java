package io.hopwarden.learn;

import io.hopwarden.table.Spelling;
import io.hopwarden.table.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Where a model came from. It holds no date or folder, so the same training gives the same file.
 *
 * @param contentHash of the training table's cells, however they were saved
 */
public record Provenance(
    String version,
    List<Source> sources,
    int rows,
    String contentHash,
    Map<String, String> leftOut) {
  /** A pipe or a folder has no digest. */
  public record Source(String name, Optional<String> sha256) {}

  public static Provenance of(Dataset data, List<Path> paths) throws IOException {
    var sources = new ArrayList<Source>();
    for (Path path : paths) {
      String name = String.valueOf(path.getFileName());
      sources.add(
          new Source(
              name, Files.isRegularFile(path) ? Optional.of(sha256(path)) : Optional.empty()));
    }
    String version =
        Objects.toString(Provenance.class.getPackage().getImplementationVersion(), "unknown");
    return new Provenance(
        version, sources, data.rows.length, contentHash(data.table), data.leftOut());
  }

  /** Whether this is the very table that the model was trained on. */
  public boolean trainedOn(Table table) {
    return contentHash.equals(contentHash(table));
  }

  static String contentHash(Table table) {
    long[] hashes = new long[table.rows()];
    table.columns().stream()
        .sorted(Comparator.comparing(column -> Spelling.key(column.name())))
        .forEach(column -> column.hashInto(hashes));
    return HexFormat.of().toHexDigits(LongStream.of(hashes).sum());
  }

  private static String sha256(Path file) throws IOException {
    try (var in =
        new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
      in.transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(in.getMessageDigest().digest());
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
