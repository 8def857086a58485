package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingProtocol.Style;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Whether a relay's way to a destination lies on the links that we hear. */
final class Reach {
  /** Announcements and traffic older than this say nothing of the present. */
  private static final long MEMORY = 120 * SECOND;

  /** A new link is known everywhere after OLSR's TOP_HOLD_TIME. */
  private static final long SPREADING = 15 * SECOND;

  /** A link that is lost was still in use a HELLO interval before, and duties are settled late. */
  private static final long SETTLING = 5 * SECOND;

  /** A gateway repeats itself more often than this: every 16 s by Babel's default. */
  private static final long ANNOUNCED = 20 * SECOND;

  private final Network network;

  Reach(Network network) {
    this.network = network;
  }

  /**
   * Whether the relay says that the packet ends or leaves the mesh there, and nothing denies it.
   */
  boolean leavesAt(Radio relay, Host destination) {
    Radio owner = destination.owner;
    if (owner != null && relay.sharesRouterWith(owner)) {
      return true;
    }
    if (relay.uplink.root && !destination.exists()) {
      return true;
    }
    for (Map.Entry<Radio.Prefix, Long> exit : relay.exits.entrySet()) {
      Radio.Prefix prefix = exit.getKey();
      boolean anycast = owner == null && prefix.length() == destination.address.kind().bits;
      if (network.now - exit.getValue() < MEMORY
          && prefix.covers(destination.address)
          && (anycast || !destination.exists())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the relay must have had a route, by a link that we hear. */
  boolean hasRoute(Duty duty) {
    Radio relay = duty.relay;
    if (relay.style == Style.TREE) {
      return relay.uplink.hasRoute(duty);
    }
    Host destination = duty.destination;
    Radio owner = destination.owner;
    boolean otherChannel = owner != null && owner.channel != relay.channel;
    boolean inside = destination.exists() && !otherChannel;
    // A router answers for its other interfaces as if they were no hop away.
    boolean own = duty.claim != null && duty.claim.hops == 0 && !duty.claim.groundless();
    boolean offered = network.now - duty.lane.offeredNanos < MEMORY;
    if (own
        || (relay.declaresOtherLink && !network.twinned.contains(relay))
        || duty.handed.timeNanos - duty.lane.enteredNanos < MEMORY) {
      return false;
    }
    if (inside || offered) {
      return reaches(duty, destination.address, destination.address);
    }
    return !destination.exists() && reachesGateway(duty);
  }

  /** Whether another router announces the way out, and nothing comes in through this one. */
  private boolean reachesGateway(Duty duty) {
    Radio.Prefix best = null;
    for (Radio.Prefix prefix : network.gateways.keySet()) {
      best =
          prefix.covers(duty.destination()) && (best == null || prefix.length() > best.length())
              ? prefix
              : best;
    }
    Radio gateway = best == null ? null : network.gateways.get(best);
    return best != null
        && gateway != null
        && network.now - gateway.exits.getOrDefault(best, NEVER) < ANNOUNCED
        && network.now - duty.relay.gatewayNanos > MEMORY
        && duty.relay.style == gateway.style
        && !duty.relay.sharesRouterWith(gateway)
        && reaches(duty, gateway.router, best.start());
  }

  /** Link state leads to a router, and distance vectors to a prefix. */
  private boolean reaches(Duty duty, Address router, Address prefix) {
    Style style = duty.relay.style;
    return style == Style.LINK_STATE
        ? mapped(duty, router)
        : style != Style.DISTANCE_VECTOR || hasNearerNeighbour(duty, prefix);
  }

  private boolean hasNearerNeighbour(Duty duty, Address destination) {
    int metric = duty.relay.lane(destination).metric;
    if (metric == 0 || metric == UNKNOWN) {
      return metric == 0;
    }
    for (Map.Entry<Address, Neighbour> named : duty.relay.neighbours.entrySet()) {
      Radio neighbour = network.ownerOf(named.getKey());
      Lane lane = neighbour == null ? null : neighbour.lanes.get(destination);
      if (lane != null
          && named.getValue().latestLoss() < 1
          && lane.metric != UNKNOWN
          && lane.metric < metric) {
        return true;
      }
    }
    return false;
  }

  /** Whether the map of links leaves it open that this address is a neighbour of the relay. */
  boolean mayRouteVia(Radio relay, Address target) {
    Host.Link link = network.host(relay.router).links.get(target);
    return link == null || network.now - link.untilNanos < SETTLING;
  }

  private boolean mapped(Duty duty, Address router) {
    Lane lane = duty.lane;
    if (lane.mappedNanos == NEVER || network.now - lane.mappedNanos > SECOND) {
      lane.mappedNanos = network.now;
      lane.mapped = connected(duty.relay.router, router);
    }
    return lane.mapped;
  }

  /** Searches the links that have stood for long enough for every router to know them. */
  private boolean connected(Address from, Address to) {
    Set<Address> seen = new HashSet<>(Set.of(from));
    var frontier = new ArrayDeque<>(seen);
    while (!frontier.isEmpty() && !seen.contains(to)) {
      for (Map.Entry<Address, Host.Link> link : network.host(frontier.remove()).links.entrySet()) {
        Host.Link known = link.getValue();
        boolean stable =
            known.untilNanos > network.now && network.now - known.sinceNanos > SPREADING;
        if (stable && seen.add(link.getKey())) {
          frontier.add(link.getKey());
        }
      }
    }
    return seen.contains(to);
  }
}
