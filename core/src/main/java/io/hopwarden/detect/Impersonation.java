package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Packet;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;

/**
 * Two radios that greet under one name on one channel. The one that had a name of its own is to
 * blame; where that does not decide it, both are suspect.
 */
final class Impersonation implements Conduct {
  /** So many turns, each soon after the last, are more than an address takes to change hands. */
  private static final int TURNS = 8;

  private static final long MEMORY = 30 * SECOND;

  private final Dossier dossier;
  private final Charge charge;
  private long clashedNanos = NEVER;
  private Address name = Address.NONE;
  private Address other = Address.NONE;

  Impersonation(Dossier dossier) {
    this.dossier = dossier;
    charge = new Charge(dossier, () -> Attack.SPOOFING, this::summary);
  }

  @Override
  public void clashed(Address identity, Radio rival, Transmission hello) {
    boolean renamed = dossier.radio().hasOtherThan(identity);
    boolean rivalRenamed = rival.hasOtherThan(identity);
    if (rivalRenamed && !renamed) {
      return;
    }
    if (hello.timeNanos - clashedNanos > MEMORY) {
      charge.forgive();
    }
    clashedNanos = hello.timeNanos;
    name = identity;
    other = rival.address();
    charge.act(new Packet(hello), "a HELLO as " + identity + ", the name of " + other);
    if (charge.acts() >= TURNS) {
      boolean newcomer = dossier.court().network().ownerOf(identity) == rival;
      charge.raise(renamed && !rivalRenamed && newcomer ? Verdict.MALICIOUS : Verdict.SUSPECT);
    }
  }

  private String summary() {
    return "greeted its neighbours "
        + charge.acts()
        + " times as "
        + name
        + " while "
        + other
        + " did so too";
  }
}
