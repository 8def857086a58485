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
    List<Radio> radios = new ArrayList<>(network.router(radio));
    radios.sort(Comparator.comparing(Radio::address));
    return new Node(radios, network);
  }

  boolean listed() {
    return radios.stream().anyMatch(radio -> Coverage.listed(radio));
  }

  List<Dossier> dossiers() {
    return radios.stream().map(radio -> (Dossier) radio.conduct()).toList();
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
    return new NodeReport(
        radios.get(0).address().toString(),
        addresses(!evidence.isEmpty()),
        verdict,
        alarm,
        evidence,
        blindness,
        dossiers.stream().mapToLong(one -> one.tally.handed).sum(),
        dossiers.stream().mapToLong(one -> one.tally.sentOn).sum());
  }

  private List<String> addresses(boolean accused) {
    Set<Address> addresses = new LinkedHashSet<>();
    radios.forEach(radio -> addresses.add(radio.address()));
    radios.forEach(radio -> addresses.addAll(network.addressesOf(radio, accused)));
    return addresses.stream().map(Address::toString).toList();
  }
}
