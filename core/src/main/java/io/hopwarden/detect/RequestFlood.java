package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Capped;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.Host;
import io.hopwarden.observe.Packet;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Transmission;
import java.util.Map;

/** Route requests in a node's own name: too many at once, or a long run that serves no traffic. */
final class RequestFlood implements Conduct {
  /** RFC 3561's RREQ_RATELIMIT, and one more for a second that we cut differently. */
  private static final int RATE_LIMIT = 11;

  /** With RFC 3561's ring search and back-off, one search takes 7 requests in over 20 seconds. */
  private static final int REPEAT_LIMIT = 3;

  private static final long MEMORY = 60 * SECOND;
  private static final int FEWEST_FUTILE = 24;
  private static final int MOST_TARGETS = 1024;

  /** A search that no packet of the node's own has followed. */
  private static final class Search {
    final Host target;
    final Overrun repeats = new Overrun();
    long askedNanos;
    int answers;
    boolean awaitsAnswer;

    Search(Host target) {
      this.target = target;
    }

    /** An address that never shows itself counts once; a route that is never used, each time. */
    int futility() {
      return target.exists() ? Math.max(0, answers - 1) : 1;
    }
  }

  private final Court court;
  private final Charge tooFast;
  private final Charge futile;
  private final Overrun rate = new Overrun();
  private final Map<Address, Search> searches = new Capped<>(MOST_TARGETS);
  private long reviewedNanos = NEVER;
  private int mostTargets;

  RequestFlood(Dossier dossier) {
    court = dossier.court();
    tooFast = new Charge(dossier, () -> Attack.FLOODING, this::rateSummary);
    futile = new Charge(dossier, () -> Attack.FLOODING, this::futileSummary);
  }

  @Override
  public void requested(Host target, Transmission request) {
    long now = court.now();
    var packet = new Packet(request);
    rate.add(now, RATE_LIMIT);
    if (rate.calm() && rate.count() == 1) {
      tooFast.forgive();
    }
    tooFast.act(packet, "a route request of its own");
    if (rate.sustained()) {
      tooFast.raise(Verdict.MALICIOUS);
    }
    if (searches.isEmpty()) {
      futile.forgive();
    }
    Search search = searches.computeIfAbsent(target.address(), unused -> new Search(target));
    search.askedNanos = now;
    search.awaitsAnswer = true;
    search.repeats.add(now, REPEAT_LIMIT);
    futile.act(packet, "a route request that no packet of its own followed");
    if (search.repeats.sustained() && search.answers == 0) {
      futile.raise(Verdict.SUSPECT);
    }
    if (now - reviewedNanos > SECOND / 4) {
      review(now);
    }
  }

  private void review(long now) {
    reviewedNanos = now;
    searches.values().removeIf(search -> now - search.askedNanos > MEMORY);
    mostTargets = Math.max(mostTargets, searches.size());
    int futility = searches.values().stream().mapToInt(Search::futility).sum();
    // A sink may lose touch with every node that it polls.
    if (futility >= Math.min(MOST_TARGETS, Math.max(FEWEST_FUTILE, court.network().size()))) {
      futile.raise(Verdict.MALICIOUS);
    }
  }

  @Override
  public void answered(Host target) {
    Search search = searches.get(target.address());
    if (search != null && search.awaitsAnswer) {
      search.awaitsAnswer = false;
      search.answers++;
    }
  }

  @Override
  public void originated(Transmission packet) {
    Search search = searches.isEmpty() ? null : searches.get(packet.destination);
    // A blackhole answers for any address, so a route alone does not show that one exists.
    if (search != null && search.target.exists()) {
      searches.remove(packet.destination);
    }
  }

  /** Some stacks search for a neighbour before they send it a routing message. */
  @Override
  public void routed(RoutingProtocol.Style style, Transmission message) {
    originated(message);
  }

  /** A relay may repair the routes of the traffic that it carries. */
  @Override
  public void settled(Duty duty) {
    if (!searches.isEmpty() && duty.fate() != Duty.Fate.LOST) {
      searches.remove(duty.source());
      searches.remove(duty.destination());
    }
  }

  @Override
  public void received(Transmission packet) {
    if (!searches.isEmpty()) {
      searches.remove(packet.source);
    }
  }

  private String rateSummary() {
    return "sent "
        + tooFast.acts()
        + " route requests, up to "
        + rate.peak()
        + " a second where the protocol allows 10";
  }

  private String futileSummary() {
    return "sent "
        + futile.acts()
        + " route requests, for up to "
        + mostTargets
        + " addresses a minute that do not exist or that it then sent nothing to";
  }
}
