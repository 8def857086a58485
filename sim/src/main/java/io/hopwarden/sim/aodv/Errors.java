package io.hopwarden.sim.aodv;

import io.hopwarden.sim.packet.Hosts;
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

  Errors(Aodv aodv) {
    this.aodv = aodv;
  }

  void linkBroke(int neighbour) {
    List<Route> broken = aodv.routes.through(neighbour);
    for (Route route : broken) {
      if (route.sequence != Routing.UNKNOWN) {
        route.sequence++;
      }
    }
    invalidate(broken);
  }

  void noRoute(int destination, int previousHop) {
    Route route = aodv.routes.to(destination);
    route.precursors.add(previousHop);
    invalidate(List.of(route));
  }

  void receive(RouteError error, int sender) {
    List<Route> broken = new ArrayList<>();
    for (Unreachable entry : error.lost()) {
      Route route = aodv.routes.valid(entry.destination());
      if (route != null && route.nextHop == sender) {
        route.sequence = Math.max(route.sequence, entry.sequence());
        broken.add(route);
      }
    }
    invalidate(broken);
  }

  private void invalidate(List<Route> broken) {
    List<Unreachable> lost = new ArrayList<>();
    IntSet users = new IntArraySet();
    for (Route route : broken) {
      route.expiresNanos = aodv.now();
      if (!route.precursors.isEmpty()) {
        lost.add(new Unreachable(route.destination, route.sequence));
        users.addAll(route.precursors);
        route.precursors.clear();
      }
    }
    for (int from = 0; from < lost.size(); from += RouteError.MOST_ENTRIES) {
      if (limit.take(aodv.now()) == 0) {
        var part = lost.subList(from, Math.min(lost.size(), from + RouteError.MOST_ENTRIES));
        int receiver = users.size() == 1 ? users.iterator().nextInt() : Hosts.ALL;
        if (aodv.routes.valid(receiver) == null) {
          receiver = Hosts.ALL;
        }
        aodv.sendSoon(new RouteError(part), receiver, 1);
      }
    }
  }
}
