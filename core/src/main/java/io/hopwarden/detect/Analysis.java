package io.hopwarden.detect;

import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The {@code evidence} method: push transmissions in, and read the verdicts at any time. */
public final class Analysis implements Detector {
  private final Court court;

  public Analysis(Settings settings) {
    this(settings, node -> {});
  }

  /** The listener hears of a node each time that it becomes suspect or malicious. */
  public Analysis(Settings settings, Consumer<NodeReport> listener) {
    court = new Court(settings, listener);
  }

  @Override
  public void accept(Transmission transmission) {
    court.observer.accept(transmission);
  }

  @Override
  public void advanceTo(long timeNanos) {
    court.observer.advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    court.observer.interrupt();
  }

  @Override
  public void member(Address address) {
    court.network().member(address);
  }

  /** Packets still in flight count against nobody. */
  @Override
  public List<NodeReport> nodes() {
    return listed().stream().map(Node::report).sorted(NodeReport.WORST_FIRST).toList();
  }

  @Override
  public List<Relaying> relaying() {
    return listed().stream().map(Node::relaying).toList();
  }

  private List<Node> listed() {
    List<Node> nodes = new ArrayList<>();
    Set<Radio> joined = new HashSet<>();
    for (Radio radio : court.network().radios()) {
      Node node = Node.of(radio, court.network());
      if (node.listed() && (node.radios().size() == 1 || joined.addAll(node.radios()))) {
        nodes.add(node);
      }
    }
    return nodes;
  }

  @Override
  public Ledger ledger() {
    return new Ledger(court.network(), radio -> Node.of(radio, court.network()).dossiers());
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>(court.network().notes());
    if (court.settings.readings().isPresent() && court.readingsCompared == 0) {
      notes.add(
          court.readings == 0
              ? "no node was heard sending a reading at "
                  + court.settings.readings().get()
                  + ": check the offset, the port and the snap length"
              : "no reading could be compared: that takes "
                  + Witnesses.FEWEST
                  + " other sensors heard within a few hops");
    }
    return notes;
  }
}
