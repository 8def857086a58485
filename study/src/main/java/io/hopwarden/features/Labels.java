package io.hopwarden.features;

import io.hopwarden.capture.InputException;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.TypedAddress;
import io.hopwarden.truth.Truth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The attackers of a truth, found among the nodes of a run that has ended. */
final class Labels {
  static final String NORMAL = "normal";

  private record Attacker(String attack, double startSeconds) {}

  final List<String> notes = new ArrayList<>();
  private final Map<String, Attacker> attackers = new HashMap<>();

  /** Refuses a truth that would leave an attacker's rows normal. Messages start with the place. */
  Labels(String place, Truth truth, Windows run) throws InputException {
    for (Truth.Node node : truth.onClock(Time.seconds(run.startNanos())).attackers()) {
      String name = "attacker " + String.join(" / ", node.addresses());
      Optional<Subject> subject =
          node.addresses().stream()
              .flatMap(address -> TypedAddress.parseNode(address).flatMap(run::find).stream())
              .findFirst();
      double start = node.startSeconds();
      if (subject.isEmpty() || start > Time.seconds(run.network().now())) {
        String problem =
            subject.isEmpty()
                ? " is none of the nodes heard, which 'detect --format csv' lists"
                : " starts after the last frame";
        if (node.scored()) {
          throw new InputException(place + ": " + name + problem);
        }
        notes.add(place + ": " + name + ", which is not scored," + problem);
        continue;
      }
      var attacker = new Attacker(Objects.requireNonNull(node.attack()), start);
      Attacker other = attackers.put(subject.get().address().toString(), attacker);
      if (other != null && !other.equals(attacker)) {
        throw new InputException(
            place + ": " + name + " is given twice, with different attacks or starts");
      }
    }
  }

  /** A row is normal unless its node turned malicious before the row's time. */
  String of(String node, long timeNanos) {
    Attacker attacker = attackers.get(node);
    return attacker == null || Time.seconds(timeNanos) <= attacker.startSeconds
        ? NORMAL
        : attacker.attack;
  }
}
