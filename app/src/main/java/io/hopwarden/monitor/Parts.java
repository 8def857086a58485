package io.hopwarden.monitor;

import java.util.ArrayList;
import java.util.List;

/** The parts of one run. All are closed, the last first, even if opening or closing one fails. */
public final class Parts implements AutoCloseable {
  private final List<Part> opened = new ArrayList<>();

  public void add(Part part) {
    opened.add(part);
  }

  public List<Part> list() {
    return List.copyOf(opened);
  }

  @Override
  public void close() {
    if (!opened.isEmpty()) {
      try {
        opened.remove(opened.size() - 1).close();
      } finally {
        close();
      }
    }
  }
}
