package io.hopwarden.input;

import java.io.InputStream;
import java.util.concurrent.CompletableFuture;

/** A running capture on an interface of this machine, whose stamps are this machine's time. */
public interface Tap {
  /** The interface. */
  String name();

  /** The capture. Closing it ends the tap, and reading fails if the tap does. */
  InputStream stream();

  /** Asks how many frames the kernel has dropped so far. The answer may never come. */
  CompletableFuture<Long> dropped();
}
