package io.hopwarden.report;

import io.hopwarden.detect.NodeReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What people call their nodes. */
public final class Names {
  public static final Names NONE = new Names(Map.of());

  private final Map<String, String> byAddress;

  Names(Map<String, String> byAddress) {
    this.byAddress = byAddress;
  }

  /** Reads a file in the style of {@code /etc/ethers} or {@code /etc/hosts}, or a CSV file. */
  public static Names read(Path file) throws IOException {
    return new Names(NamesFile.read(file));
  }

  public Optional<String> of(NodeReport node) {
    return addresses(node).filter(byAddress::containsKey).findFirst().map(byAddress::get);
  }

  /** The node's name, or else its shortest address. */
  public String label(NodeReport node) {
    return of(node)
        .orElseGet(
            () -> addresses(node).min(Comparator.comparingInt(String::length)).orElseThrow());
  }

  /** The addresses that bear this name, in any case. */
  public List<String> addressesOf(String name) {
    return byAddress.entrySet().stream()
        .filter(entry -> entry.getValue().equalsIgnoreCase(name))
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }

  private static Stream<String> addresses(NodeReport node) {
    return Stream.concat(Stream.of(node.id()), node.addresses().stream());
  }
}
