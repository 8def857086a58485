package io.hopwarden.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.FileVisitOption.FOLLOW_LINKS;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Digests of all that a task's result depends on. Files count by content, not by date. */
record Fingerprints(String ofCodeAndModels) {
  /** To be made when the models are loaded, since they are not read again. */
  static Fingerprints with(List<Entrant> entrants) throws IOException {
    var code = Task.class.getProtectionDomain().getCodeSource().getLocation();
    var files = new ArrayList<>(List.of(Path.of(URI.create(code.toString()))));
    for (Entrant entrant : entrants) {
      if (entrant instanceof Entrant.Inside inside) {
        inside.model().ifPresent(files::add);
      }
    }
    return new Fingerprints(digest(Path.of("").toAbsolutePath().toString(), files));
  }

  String of(Task task) throws IOException {
    var files = new ArrayList<Path>();
    if (task.subject() instanceof Case.Captured captured) {
      files.add(captured.path());
    } else if (task.subject() instanceof Case.Archived archived) {
      files.add(archived.path());
    }
    for (Entrant entrant : task.entrants()) {
      if (entrant instanceof Entrant.Outside outside) {
        for (String word : outside.command()) {
          files.addAll(namedBy(outside.folder().resolve(word.replaceFirst("^-[^=]*=", ""))));
        }
      }
    }
    return digest(ofCodeAndModels + task, files);
  }

  /** The file that a word of a command names, and any modules beside a Python script. */
  private static List<Path> namedBy(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return List.of();
    }
    if (!file.toString().endsWith(".py")) {
      return List.of(file);
    }
    try (Stream<Path> beside = Files.list(file.resolveSibling("."))) {
      return beside
          .filter(other -> other.toString().endsWith(".py") && Files.exists(other))
          .sorted()
          .toList();
    }
  }

  private static String digest(String text, List<Path> roots) throws IOException {
    var out = new DigestOutputStream(OutputStream.nullOutputStream(), sha256());
    out.write(text.getBytes(UTF_8));
    for (Path root : roots) {
      try (Stream<Path> paths = Files.walk(root, FOLLOW_LINKS)) {
        for (Path file : paths.filter(Files::isRegularFile).sorted().toList()) {
          out.write(("\0" + file + "\0" + Files.size(file) + "\0").getBytes(UTF_8));
          try (InputStream in = Files.newInputStream(file)) {
            in.transferTo(out);
          }
        }
      } catch (UncheckedIOException e) {
        throw InputException.of(root.toString(), Objects.requireNonNull(e.getCause()));
      } catch (IOException e) {
        throw InputException.of(root.toString(), e);
      }
    }
    return HexFormat.of().formatHex(out.getMessageDigest().digest());
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
