package io.hopwarden.capture;

import java.io.IOException;

/** Input that cannot be used. The message is one line: the file, the place and the cause. */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1;

  public InputException(String message) {
    super(message);
  }
}
