package io.hopwarden.compare;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * The results of a comparison that is under way, each in a file named by its task's fingerprint.
 */
public final class Checkpoints {
  private static final String SUFFIX = ".json";

  private final JsonMapper json = new JsonMapper();
  private final Set<Path> used = ConcurrentHashMap.newKeySet();
  private final AtomicInteger resumed = new AtomicInteger();
  private final AtomicBoolean warned = new AtomicBoolean();
  private final Path folder;
  private final boolean resume;
  private final Consumer<String> notes;

  /** Without {@code resume}, results are saved but none is taken up. */
  public Checkpoints(Path folder, boolean resume, Consumer<String> notes) {
    this.folder = folder;
    this.resume = resume;
    this.notes = notes;
  }

  /** How many results were taken up. */
  public int resumed() {
    return resumed.get();
  }

  /** To be called once the report is out, so that the next comparison measures anew. */
  public void discard() {
    used.forEach(file -> file.toFile().delete());
  }

  /** The fingerprints of the results that may be taken up. */
  Set<String> saved() {
    String[] names = resume ? folder.toFile().list() : null;
    return Stream.ofNullable(names)
        .flatMap(Arrays::stream)
        .filter(name -> name.endsWith(SUFFIX))
        .map(name -> name.substring(0, name.length() - SUFFIX.length()))
        .collect(Collectors.toSet());
  }

  Optional<Task.Result> load(String fingerprint) {
    try {
      Task.Result result = json.readValue(file(fingerprint), Task.Result.class);
      resumed.incrementAndGet();
      return Optional.of(result);
    } catch (JacksonException cutShortByAPowerFailure) {
      return Optional.empty();
    }
  }

  /** A result that cannot be saved is still a result. */
  void save(String fingerprint, Task.Result result) {
    try {
      Path draft = Files.createTempFile(Files.createDirectories(folder), fingerprint, ".part");
      used.add(draft);
      Files.move(
          Files.write(draft, json.writeValueAsBytes(result)), file(fingerprint), ATOMIC_MOVE);
    } catch (IOException e) {
      if (!warned.getAndSet(true)) {
        String cause = InputException.of(folder.toString(), e).getMessage();
        notes.accept(cause + "; if this comparison is interrupted, it cannot resume");
      }
    }
  }

  private Path file(String fingerprint) {
    Path file = folder.resolve(fingerprint + SUFFIX);
    used.add(file);
    return file;
  }
}
