package io.hopwarden.detect;

import io.hopwarden.observe.Network;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Where each node stands at present, and the means to take a verdict back: what a live run needs of
 * a detector beyond its worst verdicts. A node is named by {@link NodeReport#id}, and one that is
 * not known has nothing against it. Change nothing from within the detector's listener.
 */
public final class Ledger {
  /** What a method holds on one radio. */
  public interface Account {
    Amends amends();

    /** Takes back its verdict, and keeps the statistics. */
    void reprieve();

    /** Takes back its verdict, and forgets the statistics. */
    void pardon();
  }

  private final Network network;
  private final Function<Radio, List<? extends Account>> accounts;

  /** The function gives the accounts of all radios that are reported together with this one. */
  public Ledger(Network network, Function<Radio, List<? extends Account>> accounts) {
    this.network = network;
    this.accounts = accounts;
  }

  /**
   * The present trust in each node, by id, for those in which it is below 1. It falls to 0 as
   * evidence nears an accusation, and is at most 0.5 when a node becomes suspect. What is lacking
   * halves with each minute in which the node is seen to behave. It is not a probability.
   */
  public Map<String, Double> trust() {
    var trust = new HashMap<String, Double>();
    for (Radio radio : network.radios()) {
      for (Account account : accounts.apply(radio)) {
        double own = account.amends().trust();
        if (own < 1) {
          trust.merge(radio.id(), own, Math::min);
        }
      }
    }
    return trust;
  }

  /** How long it has been seen doing well what this attack abuses, since its latest offence. */
  public long behavedNanos(String id, Attack attack) {
    List<? extends Account> own = accountsOf(id);
    List<? extends Account> doubted = own.stream().filter(a -> a.amends().trust() < 1).toList();
    return doubted.isEmpty()
        ? own.stream().mapToLong(a -> a.amends().behavedNanos(attack)).max().orElse(0)
        : doubted.stream().mapToLong(a -> a.amends().behavedNanos(attack)).min().orElse(0);
  }

  /** Takes back the verdict but not the evidence: an accusation comes when it would have come. */
  public void reprieve(String id) {
    accountsOf(id).forEach(Account::reprieve);
  }

  /** Wipes the evidence against a node. What is known of the network and of others stays. */
  public void pardon(String id) {
    for (Account account : accountsOf(id)) {
      account.pardon();
      account.amends().clear();
    }
  }

  /**
   * Says whether a link address is cut off. While it is, its neighbours are not blamed for losing
   * packets from or for it, and it makes no amends.
   */
  public void isolate(Address link, boolean isolated) {
    network.isolate(link, isolated);
  }

  /** Sets how many link addresses are remembered, before any is heard. */
  public void remember(int addresses) {
    network.remember(addresses);
  }

  private List<? extends Account> accountsOf(String id) {
    return TypedAddress.parseNode(id).map(network::find).map(accounts).orElse(List.of());
  }
}
