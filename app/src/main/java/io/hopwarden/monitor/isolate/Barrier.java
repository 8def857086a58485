package io.hopwarden.monitor.isolate;

import io.hopwarden.protocol.Address;
import java.io.IOException;
import java.time.Duration;

/** A means of cutting off a link address. Calls may be slow, and come one at a time. */
public interface Barrier {
  /** What it is called in a message. */
  String name();

  default void setUp() throws IOException {}

  void block(Address link, Duration term) throws IOException;

  void release(Address link) throws IOException;

  /** Removes what it had set up. */
  default void cleanUp() throws IOException {}
}
