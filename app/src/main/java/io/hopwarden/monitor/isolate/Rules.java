package io.hopwarden.monitor.isolate;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Who may be cut off, and for how long.
 *
 * @param first the term of a node's first block
 * @param most how many nodes at once
 * @param neverBlock a node with any of these addresses is spared
 * @param own this machine's addresses, which are spared too
 */
public record Rules(Duration first, int most, Set<Address> neverBlock, Set<Address> own) {
  /** No block lasts longer. */
  public static final Duration LONGEST = Duration.ofDays(1);

  /** Each block lasts twice as long as the one before. */
  Duration term(int earlierBlocks) {
    double seconds = Math.scalb((double) first.toSeconds(), earlierBlocks);
    return Duration.ofSeconds(Math.min((long) seconds, LONGEST.toSeconds()));
  }

  /** Why a node is not to be blocked. */
  Optional<String> spares(NodeReport node) {
    if (isOwn(node)) {
      return Optional.of("it has an address of this machine");
    } else if (addresses(node).anyMatch(neverBlock::contains)) {
      return Optional.of("it is on the never-block list");
    }
    return links(node).isEmpty() ? Optional.of("it has no link address") : Optional.empty();
  }

  boolean isOwn(NodeReport node) {
    return addresses(node).anyMatch(own::contains);
  }

  /** The addresses of its radios. One that names many receivers is nobody's. */
  static List<Address> links(NodeReport node) {
    return addresses(node).filter(address -> address.isLink() && !address.isGroup()).toList();
  }

  private static Stream<Address> addresses(NodeReport node) {
    return Stream.concat(Stream.of(node.id()), node.addresses().stream())
        .distinct()
        .flatMap(text -> TypedAddress.parseNode(text).stream());
  }
}
