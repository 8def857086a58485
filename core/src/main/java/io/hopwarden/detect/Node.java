package io.hopwarden.detect;

import io.hopwarden.observe.Coverage;
import io.hopwarden.observe.Network;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** The radios of one router, reported together. */
record Node(List<Radio> radios, Network network) {
  static Node of(Radio radio, Network network) {
    return new Node(network.router(radio), network);
  }

  boolean listed() {
    return Coverage.listed(radios.get(0)) || radios.stream().anyMatch(Coverage::listed);
  }

  List<Dossier> dossiers() {
    List<Dossier> dossiers = new ArrayList<>(radios.size());
    for (Radio radio : radios) {
      dossiers.add((Dossier) radio.conduct());
    }
    return dossiers;
  }

  Relaying relaying() {
    long handed = 0;
    long sentOn = 0;
    for (Dossier dossier : dossiers()) {
      handed += dossier.tally.handed;
      sentOn += dossier.tally.sentOn;
    }
    return new Relaying(radios.get(0).id(), handed, sentOn);
  }

  NodeReport report() {
    List<Dossier> dossiers = dossiers();
    List<Finding> evidence =
        dossiers.stream()
            .flatMap(dossier -> dossier.charges().stream())
            .sorted(
                Comparator.comparing(Charge::verdict).thenComparingLong(charge -> -charge.acts()))
            .map(Charge::finding)
            .toList();
    Optional<Blindness> blindness = Optional.empty();
    Verdict verdict = evidence.isEmpty() ? Verdict.NORMAL : evidence.get(0).verdict();
    if (evidence.isEmpty() && dossiers.stream().allMatch(one -> one.blindness().isPresent())) {
      blindness = dossiers.get(0).blindness();
      verdict = Verdict.UNOBSERVED;
    }
    OptionalLong alarm = dossiers.stream().flatMapToLong(one -> one.alarm().stream()).min();
    Relaying relaying = relaying();
    return new NodeReport(
        relaying.id(),
        addresses(!evidence.isEmpty()),
        verdict,
        alarm,
        evidence,
        blindness,
        relaying.handed(),
        relaying.sentOn());
  }

  private List<String> addresses(boolean accused) {
    Set<Address> addresses = new LinkedHashSet<>();
    radios.forEach(radio -> addresses.add(radio.address()));
    radios.forEach(radio -> addresses.addAll(network.addressesOf(radio, accused)));
    return addresses.stream().map(Address::toString).toList();
  }
}
