package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

/**
 * How long one radio has been seen to behave since it last offended, and the doubt that is left.
 * Only the kind of act that it abused makes amends: greeting does not make up for dropping.
 */
public final class Amends {
  /** What a node can be seen doing well. */
  public enum Role {
    RELAYING,
    REPORTING,
    TRANSMITTING;

    static Role abusedBy(Attack attack) {
      return switch (attack) {
        case BLACKHOLE, GREYHOLE, MODIFICATION, MISROUTING, WORMHOLE -> RELAYING;
        case INJECTION -> REPORTING;
        case FLOODING, SPOOFING, SINKHOLE, VERSION -> TRANSMITTING;
      };
    }
  }

  /** The time for which it has been seen in one role. */
  private static final class Stint {
    long nanos;
    long seenNanos = NEVER;
  }

  /** One act vouches for no more of the time before it, so silence earns nothing. */
  private static final long VOUCHED = 10 * SECOND;

  /** So much good behaviour halves a doubt. */
  private static final double HALF_LIFE = 60.0 * SECOND;

  private static final double SUSPECT_DOUBT = 0.5;

  private final Stint relaying = new Stint();
  private final Stint reporting = new Stint();
  private final Stint transmitting = new Stint();
  private Role doubted = Role.RELAYING;
  private double doubt;
  private long doubtedAtBehavedNanos;

  /** It was seen in this role, and did nothing wrong. */
  public void behaved(Role role, long nowNanos) {
    Stint stint = stint(role);
    long seen = stint.seenNanos;
    if (nowNanos > seen) {
      stint.nanos += seen == NEVER ? 0 : Math.min(VOUCHED, nowNanos - seen);
      stint.seenNanos = nowNanos;
    }
  }

  /**
   * It did something that tells against it.
   *
   * @param reached what the evidence amounts to at present; past {@code NORMAL} it is an offence
   * @param share how far the evidence has come towards an accusation, from 0 to 1
   */
  public void doubted(Attack attack, Verdict reached, double share) {
    double left = 1 - trust();
    double fresh =
        switch (reached) {
          case MALICIOUS -> 1;
          case SUSPECT -> Math.max(SUSPECT_DOUBT, share);
          default -> share;
        };
    if (reached != Verdict.NORMAL) {
      startAgain();
    }
    doubted = fresh >= left ? Role.abusedBy(attack) : doubted;
    doubt = Math.min(1, Math.max(fresh, left));
    doubtedAtBehavedNanos = stint(doubted).nanos;
  }

  long behavedNanos(Attack attack) {
    return stint(Role.abusedBy(attack)).nanos;
  }

  double trust() {
    long since = stint(doubted).nanos - doubtedAtBehavedNanos;
    return doubt == 0 ? 1 : 1 - doubt * Math.pow(2, -since / HALF_LIFE);
  }

  void clear() {
    startAgain();
    doubt = 0;
    doubtedAtBehavedNanos = 0;
  }

  private void startAgain() {
    relaying.nanos = reporting.nanos = transmitting.nanos = 0;
    relaying.seenNanos = reporting.seenNanos = transmitting.seenNanos = NEVER;
  }

  private Stint stint(Role role) {
    return switch (role) {
      case RELAYING -> relaying;
      case REPORTING -> reporting;
      case TRANSMITTING -> transmitting;
    };
  }
}
