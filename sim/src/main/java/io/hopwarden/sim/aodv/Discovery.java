package io.hopwarden.sim.aodv;

import static io.hopwarden.sim.aodv.Parameters.TTL_INCREMENT;
import static io.hopwarden.sim.aodv.Parameters.TTL_START;
import static io.hopwarden.sim.aodv.Parameters.TTL_THRESHOLD;

import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.packet.Routing.Request;
import io.hopwarden.sim.packet.Routing.Search;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** A node's own searches for routes, and the packets that wait for them (sections 6.3, 6.4). */
final class Discovery {
  /** For one destination; the oldest gives way. The RFC sets no size, and this is ns-3's. */
  private static final int MOST_WAITING = 64;

  private final Map<Integer, Pending> pending = new HashMap<>();
  private final Aodv aodv;
  private final RateLimit limit;
  private int lastId;

  Discovery(Aodv aodv) {
    this.aodv = aodv;
    limit = new RateLimit(aodv.parameters.rreqRateLimit());
  }

  void hold(Packet packet) {
    Pending search = pending.get(packet.destination());
    if (search == null) {
      search = new Pending(packet.destination());
      pending.put(packet.destination(), search);
      search.run();
    }
    if (search.waiting.size() == MOST_WAITING) {
      search.waiting.remove();
    }
    search.waiting.add(packet);
  }

  /** Sends what waited for this valid route. */
  void found(Route route) {
    Pending search = pending.isEmpty() ? null : pending.remove(route.host);
    if (search != null) {
      search.waiting.forEach(aodv::send);
    }
  }

  Request request(int destination, int sequence, boolean destinationOnly) {
    var search =
        new Search(
            aodv.self,
            ++aodv.sequence,
            ++lastId,
            destination,
            aodv.parameters.gratuitous(),
            destinationOnly,
            new BitSet());
    search.firstAt(aodv.self);
    aodv.neighbours.broadcasted();
    return new Request(search, sequence, 0);
  }

  /** One search, which runs each time that a request is due. */
  private final class Pending implements Runnable {
    final ArrayDeque<Packet> waiting = new ArrayDeque<>();
    private final int destination;
    private int ttl;
    private int networkWide;

    Pending(int destination) {
      this.destination = destination;
      int lastHops = aodv.routes.to(destination).hops;
      ttl = lastHops == 0 ? TTL_START : lastHops + TTL_INCREMENT;
    }

    @Override
    public void run() {
      Parameters parameters = aodv.parameters;
      if (pending.get(destination) != this) {
        return;
      }
      Route route = aodv.routes.to(destination);
      if (route.validAt(aodv.now())) {
        found(route);
      } else if (networkWide > parameters.rreqRetries()) {
        pending.remove(destination);
      } else {
        long wait = limit.take(aodv.now());
        aodv.agenda.after(wait > 0 ? wait : ask(route, parameters), this);
      }
    }

    /** Returns how long to wait for a reply. */
    private long ask(Route route, Parameters parameters) {
      Request request = request(destination, route.sequence, parameters.destinationOnly());
      if (!parameters.expandingRing() || ttl >= parameters.netDiameter()) {
        aodv.sendSoon(request, Hosts.ALL, parameters.netDiameter());
        return parameters.netTraversalTime() << Math.min(networkWide++, Short.SIZE);
      }
      int ring = ttl;
      ttl = ring + TTL_INCREMENT > TTL_THRESHOLD ? parameters.netDiameter() : ring + TTL_INCREMENT;
      aodv.sendSoon(request, Hosts.ALL, ring);
      return parameters.ringTraversalTime(ring);
    }
  }
}
