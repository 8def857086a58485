package io.hopwarden.detect;

import io.hopwarden.observe.Capped;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Loops;
import io.hopwarden.observe.Packet;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import java.util.Map;

/**
 * Packets of a node's own, past the policy's rate and far beyond its peers'. Packets that are
 * answered are a conversation, and don't count.
 */
final class DataFlood implements Conduct {
  /** TCP with merged acknowledgements may answer only one segment in so many. */
  private static final int PACKETS_PER_ANSWER = 20;

  private static final int MOST_CREDIT = 1000;
  private static final int MOST_PARTNERS = 1024;

  private final double limit;
  private final Charge charge;
  private final Rate rate;
  private final Map<Address, Integer> credit = new Capped<>(MOST_PARTNERS);
  private final Loops loops = new Loops();

  DataFlood(Dossier dossier) {
    limit = dossier.court().settings.maxDataRate();
    charge = new Charge(dossier, () -> Attack.FLOODING, this::summary);
    rate = new Rate(dossier.court(), dossier.court().dataRates, charge);
  }

  @Override
  public void received(Transmission packet) {
    credit.merge(packet.source, PACKETS_PER_ANSWER, (a, b) -> Math.min(MOST_CREDIT, a + b));
  }

  @Override
  public void originated(Transmission packet) {
    // An error message is provoked, and a datagram counts once however it is cut.
    if (packet.fragmentOffset > 0 || packet.refusedDestination.known() || loops.cameBack(packet)) {
      return;
    }
    boolean answered =
        credit.computeIfPresent(packet.destination, (to, left) -> left > 0 ? left - 1 : null)
            != null;
    // A TCP segment that acknowledges and carries data belongs to a connection.
    if (answered
        || (packet.sourcePort >= 0
            && (int) packet.transportNumber != 0
            && packet.payloadLength > 0)) {
      rate.countForPeers();
    } else if (rate.exceeds(limit)) {
      charge.act(new Packet(packet), "an unanswered packet past the rate limit");
      // A simulation's sources are seldom answered, and often scripted to fill the channel.
      rate.judge(packet.simulation != null ? Verdict.SUSPECT : Verdict.MALICIOUS);
    }
  }

  private String summary() {
    return "sent up to "
        + rate.peak()
        + " unanswered packets a second, "
        + charge.acts()
        + " in all past the limit of "
        + Math.round(limit)
        + " and far more than its peers";
  }
}
