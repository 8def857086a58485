package io.hopwarden.capture;

/** A file that is empty or holds something other than a capture. */
public final class NotACaptureException extends InputException {
  private static final long serialVersionUID = 1;

  NotACaptureException(String name, String cause) {
    super(name + ": " + cause);
  }
}
