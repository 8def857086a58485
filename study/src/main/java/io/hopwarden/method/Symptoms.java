package io.hopwarden.method;

import static io.hopwarden.features.WindowColumn.ALTERED_SHARE;
import static io.hopwarden.features.WindowColumn.EMERGED_PER_S;
import static io.hopwarden.features.WindowColumn.HANDED_PER_S;
import static io.hopwarden.features.WindowColumn.HELLOS_PER_S;
import static io.hopwarden.features.WindowColumn.IDENTITIES;
import static io.hopwarden.features.WindowColumn.INCOMING_PER_S;
import static io.hopwarden.features.WindowColumn.MISROUTED_SHARE;
import static io.hopwarden.features.WindowColumn.ORIGINATED_PER_S;
import static io.hopwarden.features.WindowColumn.PDER;
import static io.hopwarden.features.WindowColumn.READING_DEVIATION;
import static io.hopwarden.features.WindowColumn.RELAYED_REQUESTS_PER_S;
import static io.hopwarden.features.WindowColumn.REPLIES_PER_S;
import static io.hopwarden.features.WindowColumn.REQUESTS_PER_S;
import static io.hopwarden.features.WindowColumn.SEQUENCE_JUMP;
import static io.hopwarden.features.WindowColumn.TUNNELLED_SHARE;
import static io.hopwarden.features.WindowColumn.UNFORWARDED_SHARE;

import io.hopwarden.detect.Attack;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import java.util.Locale;

/** Names and words what a flagged window shows. It never decides whether one is flagged. */
public final class Symptoms {
  private static final double NEARLY_ALL = 0.9;

  /** A fault in fewer of a relay's packets than this is not what a window was flagged for. */
  private static final double NOTICEABLE = 0.1;

  /** No honest AODV node raises another's sequence number by more than 1 at a time. */
  private static final double INFLATED = 10;

  private Symptoms() {}

  /** The likeliest attack, for a model that tells only normal from attack. */
  public static Attack of(Window window) {
    if (window.value(IDENTITIES) > 1) {
      return Attack.SPOOFING;
    } else if (window.value(EMERGED_PER_S) > 0) {
      return Attack.WORMHOLE;
    } else if (window.value(SEQUENCE_JUMP) > INFLATED) {
      return Attack.BLACKHOLE;
    }
    boolean relaysBadly =
        window.value(UNFORWARDED_SHARE) > NOTICEABLE || window.value(MISROUTED_SHARE) > NOTICEABLE;
    return relaysBadly ? ofRelay(window) : Attack.FLOODING;
  }

  /** What became of most of the packets that it did not relay properly. */
  public static Attack ofRelay(Window window) {
    double lost = 1 - window.value(PDER);
    double altered = window.value(ALTERED_SHARE);
    double misrouted = window.value(MISROUTED_SHARE);
    double tunnelled = window.value(TUNNELLED_SHARE);
    double most = Math.max(altered, Math.max(misrouted, tunnelled));
    if (!(most > lost)) {
      return window.value(UNFORWARDED_SHARE) > NEARLY_ALL ? Attack.BLACKHOLE : Attack.GREYHOLE;
    }
    if (most == altered) {
      return Attack.MODIFICATION;
    }
    return most == misrouted ? Attack.MISROUTING : Attack.WORMHOLE;
  }

  /** The window's counts that bear on the attack, as a phrase whose subject is the node. */
  public static String describe(Attack attack, Window window) {
    return switch (attack) {
      case BLACKHOLE, SINKHOLE ->
          relaying(window)
              + ", and sent "
              + window.count(REPLIES_PER_S)
              + " route replies and "
              + (window.count(REQUESTS_PER_S) + window.count(RELAYED_REQUESTS_PER_S))
              + " requests";
      case GREYHOLE -> relaying(window);
      case MODIFICATION -> "altered " + ofIncoming(window, ALTERED_SHARE);
      case MISROUTING -> "changed the next hop for " + ofIncoming(window, MISROUTED_SHARE);
      case WORMHOLE ->
          "sent on "
              + window.count(EMERGED_PER_S)
              + " packets that were handed to another node, and had "
              + ofIncoming(window, TUNNELLED_SHARE)
              + " come out elsewhere";
      case FLOODING ->
          "sent "
              + window.count(REQUESTS_PER_S)
              + " route requests, "
              + window.count(HELLOS_PER_S)
              + " HELLOs and "
              + window.count(ORIGINATED_PER_S)
              + " data packets of its own";
      case SPOOFING -> "sent HELLOs under " + Math.round(window.value(IDENTITIES)) + " addresses";
      case VERSION -> "sent " + window.count(HELLOS_PER_S) + " DIOs";
      case INJECTION ->
          String.format(
              Locale.ROOT,
              "gave readings %.3g away from its neighbours'",
              window.value(READING_DEVIATION));
    };
  }

  private static String relaying(Window window) {
    return "sent on " + window.sentOn() + " of " + window.count(HANDED_PER_S) + " packets";
  }

  private static String ofIncoming(Window window, WindowColumn share) {
    long incoming = window.count(INCOMING_PER_S);
    return Math.round(incoming * window.value(share)) + " of " + incoming + " packets";
  }
}
