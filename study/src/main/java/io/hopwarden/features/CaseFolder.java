package io.hopwarden.features;

import io.hopwarden.capture.InputException;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How a labelled run lies on disk: a folder with its truth, and its captures in or below it. */
public final class CaseFolder {
  static final String CAPTURES = "captures";

  private CaseFolder() {}

  public static boolean is(Path folder) {
    return Files.exists(truth(folder));
  }

  public static Path truth(Path folder) {
    return folder.resolve(Truth.FILE_NAME);
  }

  public static Path captures(Path folder) {
    Path captures = folder.resolve(CAPTURES);
    return Files.isDirectory(captures) ? captures : folder;
  }

  /** The notes from reading a case's captures, less the one that its truth is no capture. */
  public static List<String> news(List<String> notes) {
    return notes.stream().filter(note -> !note.startsWith("skipped " + Truth.FILE_NAME)).toList();
  }

  /** Where to look on in a folder that is no case, by name. Hidden ones may be unfinished runs. */
  public static List<Path> below(Path folder, Consumer<String> notes) throws InputException {
    if (Files.isDirectory(folder.resolve(CAPTURES))) {
      notes.accept(folder + ": has no " + Truth.FILE_NAME + ", so its captures are passed over");
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw InputException.of(folder.toString(), e);
    }
  }
}
