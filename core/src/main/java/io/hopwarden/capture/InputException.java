package io.hopwarden.capture;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Input that cannot be used. The message is one line: the file, the place and the cause. */
public sealed class InputException extends IOException permits NotACaptureException {
  private static final long serialVersionUID = 1;

  public InputException(String message) {
    super(message.replace('\n', ' ').replace('\r', ' '));
  }

  /** Words a failure to read the named file. */
  public static InputException of(String name, IOException failure) {
    if (failure instanceof InputException worded) {
      return worded;
    }
    String cause = failure.getMessage();
    if (failure instanceof NoSuchFileException) {
      cause = "no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      cause = "permission denied";
    } else if (failure instanceof FileSystemException refusal) {
      cause = refusal.getReason();
    }
    var worded = new InputException(name + ": " + Objects.toString(cause, "cannot be read"));
    worded.initCause(failure);
    return worded;
  }
}
