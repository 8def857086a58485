package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.observe.Duty.Fate;
import io.hopwarden.protocol.Transmission.Receipt;
import org.jspecify.annotations.Nullable;

/**
 * Packets that were handed to one radio and came out of another: by a frame that we missed, through
 * a router's second radio, or by a link that we cannot hear.
 */
final class Detours {
  /** So many, each within this time of the last, show a link and not a mistake of ours. */
  private static final int ENOUGH = 3;

  private static final long MEMORY = 60 * SECOND;

  /** The two ends of a tunnel each count one hop. */
  private static final int TUNNEL_HOPS = 2;

  /**
   * Where frames are not numbered, a smaller share of packets is put down to frames that we missed.
   */
  private static final double HIDDEN_LINK_SHARE = 0.25;

  @Nullable Radio outlet;
  private final Share unheard = new Share(400);
  private long latestNanos = NEVER;
  private long count;
  private boolean twin;

  /** Leaves the duty tunnelled only if the relay provably sent nothing, and declares no link. */
  void explain(Duty duty, Radio other, Packet sequel, Network network) {
    Radio relay = duty.relay;
    Hearing hearing = relay.hearing;
    int hops = duty.handed.hopLimit - sequel.hopLimit;
    boolean offAir =
        hearing.exact()
            && duty.receipt == Receipt.YES
            && hearing.lastNanos >= sequel.timeNanos
            && !hearing.gaps.overlaps(duty.handed.timeNanos, sequel.timeNanos);
    unheard.add(hops > 1 && !hearing.exact() ? 1 : 0, 0);
    if (hops == 1 || offAir || unheard.value() > HIDDEN_LINK_SHARE) {
      count = sequel.timeNanos - latestNanos < MEMORY ? count + 1 : 1;
      outlet = other;
      latestNanos = sequel.timeNanos;
      twin = hops == 1;
    }
    if (hops == 1 && relay.sharesRouterWith(other)) {
      network.twinned.add(relay);
      network.twinned.add(other);
    }
    boolean sameMedium = duty.handed.channel == sequel.channel;
    boolean declared = relay.declaresOtherLink || relay.sharesRouterWith(other);
    boolean overTheAir = network.strayAcks.overlaps(sequel.timeNanos, sequel.timeNanos);
    if (!offAir
        || !sameMedium
        || declared
        || overTheAir
        || (hops == 1 && sequel.channel == UNKNOWN)) {
      duty.fate = Fate.SENT;
      duty.nextHop = null;
    } else if (hops <= TUNNEL_HOPS) {
      other.conduct.emerged(duty, relay);
    }
  }

  /** Counts a packet that went on, by whatever way. */
  void passed() {
    unheard.add(0, 1);
  }

  /** How much of what it sends on we miss; doubled, since a packet's last hop leaves no trace. */
  double unheardShare() {
    return 2 * unheard.value();
  }

  /** Whether a lost packet may have left by the same way, unheard. */
  boolean mayExplain(Duty lost) {
    long handed = lost.handed.timeNanos;
    return outlet != null
        && count >= ENOUGH
        && handed - latestNanos < MEMORY
        && (!twin || outlet.has(lost.destination()) || Excuses.missed(outlet, handed));
  }
}
