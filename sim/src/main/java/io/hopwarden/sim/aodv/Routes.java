package io.hopwarden.sim.aodv;

import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.packet.HostTable;
import io.hopwarden.sim.packet.Routing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The routing table. An entry is forgotten DELETE_PERIOD after it has expired. */
final class Routes {
  private final HostTable<Route> table = new HostTable<>();
  private final Agenda agenda;
  private final long activeRouteTimeout;
  private final long deletePeriod;
  private final boolean ns3;
  private int sweepAtSize = 64;

  Routes(Agenda agenda, Parameters parameters) {
    this.agenda = agenda;
    activeRouteTimeout = parameters.activeRouteTimeout();
    ns3 = parameters.ns3();
    deletePeriod = parameters.deletePeriod();
  }

  /** The entry, which is blank if nothing is known. */
  Route to(int destination) {
    Route route = table.get(destination);
    if (route == null || forgotten(route)) {
      if (table.size() >= sweepAtSize) {
        table.removeIf(this::forgotten);
        sweepAtSize = 2 * table.size() + 1;
      }
      route = new Route(destination);
      route.expiresNanos = agenda.now();
      table.put(route);
    }
    return route;
  }

  @Nullable Route valid(int destination) {
    Route route = table.get(destination);
    return route != null && route.validAt(agenda.now()) ? route : null;
  }

  /** A routing message shows that its sender is one hop away. */
  void heard(int neighbour) {
    Route route = to(neighbour);
    if (!ns3 || route.hops != 1 || route.sequence == Routing.UNKNOWN) {
      route.lead(neighbour, 1);
      if (ns3) {
        route.sequence = Routing.UNKNOWN;
        route.precursors.clear();
      }
      route.extend(agenda.now() + activeRouteTimeout);
    }
  }

  /** Keeps a valid route, and that to its next hop, for another ACTIVE_ROUTE_TIMEOUT. */
  @Nullable Route use(int destination) {
    Route route = valid(destination);
    if (route != null) {
      route.extend(agenda.now() + activeRouteTimeout);
      Route first = valid(route.nextHop);
      if (first != null) {
        first.extend(agenda.now() + activeRouteTimeout);
      }
    }
    return route;
  }

  List<Route> through(int neighbour) {
    return table.matching(route -> leadsThrough(route, neighbour));
  }

  /** Whether the route breaks with this neighbour. To ns-3 an invalid one breaks again. */
  boolean leadsThrough(Route route, int neighbour) {
    return route.nextHop == neighbour
        && (ns3 ? route.hops > 0 && !forgotten(route) : route.validAt(agenda.now()));
  }

  private boolean forgotten(Route route) {
    return agenda.now() > route.expiresNanos + deletePeriod;
  }
}
