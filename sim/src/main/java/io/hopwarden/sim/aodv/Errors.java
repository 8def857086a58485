package io.hopwarden.sim.aodv;

import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.packet.Routing;
import io.hopwarden.sim.packet.Routing.RouteError;
import io.hopwarden.sim.packet.Routing.Unreachable;
import it.unimi.dsi.fastutil.ints.IntArraySet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;

/** Invalidates routes, and tells the neighbours that use them (section 6.11). */
final class Errors {
  private final RateLimit limit = new RateLimit(Parameters.RERR_RATELIMIT);
  private final Aodv aodv;
  private final boolean ns3;

  Errors(Aodv aodv) {
    this.aodv = aodv;
    ns3 = aodv.parameters.ns3();
  }

  void linkBroke(int neighbour) {
    List<Route> broken = aodv.routes.through(neighbour);
    for (Route route : broken) {
      if (route.sequence != Routing.UNKNOWN && !ns3) {
        route.sequence++;
      }
    }
    Route direct = aodv.routes.to(neighbour);
    if (ns3 && direct.hops > 0 && direct.nextHop != neighbour) {
      broken.add(direct);
    }
    invalidate(broken);
  }

  void noRoute(Packet packet, int previousHop) {
    Route route = aodv.routes.to(packet.destination());
    route.expiresNanos = aodv.now();
    send(List.of(entry(route)), ns3 ? aodv.nextHop(packet.source()) : previousHop, false);
  }

  void receive(RouteError error, int sender) {
    List<Route> broken = new ArrayList<>();
    for (Unreachable entry : error.lost()) {
      Route route = aodv.routes.to(entry.destination());
      if (aodv.routes.leadsThrough(route, sender)) {
        route.sequence = ns3 ? route.sequence : Math.max(route.sequence, entry.sequence());
        broken.add(route);
      }
    }
    invalidate(broken);
  }

  private void invalidate(List<Route> broken) {
    IntSet users = new IntArraySet();
    List<Unreachable> lost = new ArrayList<>();
    for (Route route : broken) {
      users.addAll(route.precursors);
      route.expiresNanos = Math.min(route.expiresNanos, aodv.now());
      if (ns3 || !route.precursors.isEmpty()) {
        lost.add(entry(route));
      }
      if (!ns3) {
        route.precursors.clear();
      }
    }
    if (users.intStream().anyMatch(user -> !ns3 || aodv.routes.valid(user) != null)) {
      send(lost, users.size() == 1 ? users.iterator().nextInt() : Hosts.ALL, users.size() == 1);
    }
  }

  /** ns-3 counts only errors for a lone precursor towards the rate limit. */
  private void send(List<Unreachable> lost, int neighbour, boolean lonePrecursor) {
    int receiver = aodv.routes.valid(neighbour) == null ? Hosts.ALL : neighbour;
    for (int from = 0; from < lost.size(); from += RouteError.MOST_ENTRIES) {
      if ((ns3 && !lonePrecursor) || limit.take(aodv.now()) == 0) {
        var part = lost.subList(from, Math.min(lost.size(), from + RouteError.MOST_ENTRIES));
        aodv.sendSoon(new RouteError(part), receiver, 1);
      }
    }
  }

  private static Unreachable entry(Route route) {
    return new Unreachable(route.host, route.sequence);
  }
}
