package io.hopwarden.reproduce;

import static java.nio.file.FileVisitOption.FOLLOW_LINKS;

import io.hopwarden.capture.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The public data sets in a folder, its subfolders and the zip archives there. */
public final class Downloads implements Closeable {
  private static final int MAX_DEPTH = 8;

  private final Map<String, Path> found = new TreeMap<>();
  private final List<FileSystem> archives = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private Downloads() {}

  public static Downloads none() {
    return new Downloads();
  }

  public static Downloads in(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      throw new InputException(folder + ": no such folder");
    }
    var downloads = new Downloads();
    downloads.search(folder.toAbsolutePath().normalize(), "");
    return downloads;
  }

  /** What could not be searched. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  private void search(Path root, String archive) throws IOException {
    Files.walkFileTree(
        root,
        Set.of(FOLLOW_LINKS),
        MAX_DEPTH,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            if (!folder.equals(root) && isHidden(folder)) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            if (Download.ADFA.isAt(archive + folder)) {
              found.put(archive + folder, folder);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !isHidden(file)) {
              consider(file, archive + file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            notes.add(archive + file + ": cannot be read, and is not searched");
            return FileVisitResult.CONTINUE;
          }
        });
  }

  /** Archives made on a Mac hold a shadow of each file under __MACOSX. */
  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).matches("\\..*|__MACOSX");
  }

  private void consider(Path file, String place) {
    if (place.toLowerCase(Locale.ROOT).endsWith(".zip")) {
      try {
        FileSystem zip = FileSystems.newFileSystem(file);
        archives.add(zip);
        search(zip.getPath("/"), place);
      } catch (IOException | ProviderNotFoundException e) {
        notes.add(place + ": is not a whole zip archive, and is not searched");
      }
    } else if (Stream.of(Download.values()).anyMatch(download -> download.isAt(place))) {
      found.put(place, file);
    }
  }

  /** In the order of their paths. */
  List<Path> all(Download download) {
    return found.keySet().stream().filter(download::isAt).map(found::get).toList();
  }

  Optional<Path> first(Download download) {
    return all(download).stream().findFirst();
  }

  @Override
  public void close() throws IOException {
    for (FileSystem archive : archives) {
      archive.close();
    }
  }
}
