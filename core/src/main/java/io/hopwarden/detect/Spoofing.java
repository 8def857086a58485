package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Capped;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Packet;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.Map;

/**
 * One radio that greets under several names by turns. An honest node may be renumbered, but it does
 * not keep going back and forth.
 */
final class Spoofing implements Conduct {
  /** So many changes of name, each soon after the last. */
  private static final int SWITCHES = 8;

  private static final long MEMORY = 30 * SECOND;
  private static final int MOST_NAMES = 64;

  /** A router may run one protocol per address family, scope, VLAN and subnet. */
  private record Setting(
      Address.Kind family, boolean routable, int channel, int port, Address audience) {}

  private final Court court;
  private final Charge charge;
  private final Map<Setting, Address> current = new Capped<>(MOST_NAMES);
  private final Map<Address, Boolean> names = new Capped<>(MOST_NAMES);
  private long switchedNanos;

  Spoofing(Dossier dossier) {
    court = dossier.court();
    charge = new Charge(dossier, () -> Attack.SPOOFING, this::summary);
  }

  @Override
  public void greeted(Address identity, double mostPerSecond, Transmission hello) {
    var setting =
        new Setting(
            identity.kind(),
            identity.isRoutable(),
            hello.channel,
            hello.destinationPort,
            hello.destination);
    Address before = current.put(setting, identity);
    if (before == null || before.equals(identity) || !hello.sender.known()) {
      return;
    }
    if (court.now() - switchedNanos > MEMORY && charge.verdict() == Verdict.NORMAL) {
      charge.forgive();
      names.clear();
    }
    switchedNanos = court.now();
    names.put(before, true);
    names.put(identity, true);
    charge.act(new Packet(hello), "a HELLO as " + identity + ", after one as " + before);
    if (charge.acts() >= SWITCHES) {
      charge.raise(Verdict.MALICIOUS);
    }
  }

  private String summary() {
    var some = names.keySet().stream().sorted().limit(5).map(Address::toString).toList();
    return "greeted its neighbours under "
        + names.size()
        + (names.size() == MOST_NAMES ? " or more" : "")
        + " names by turns ("
        + String.join(", ", some)
        + (names.size() > some.size() ? ", ..." : "")
        + "), changing "
        + charge.acts()
        + " times";
  }
}
