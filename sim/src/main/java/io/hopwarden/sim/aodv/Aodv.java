package io.hopwarden.sim.aodv;

import io.hopwarden.protocol.Time;
import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Message;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.packet.Routing;
import io.hopwarden.sim.packet.Routing.Reply;
import io.hopwarden.sim.packet.Routing.Request;
import io.hopwarden.sim.packet.Routing.RouteError;
import java.util.List;

/** One node's AODV: it routes data, and hands each routing message to the part that handles it. */
public final class Aodv {
  /** The longest that a broadcast is held back, lest neighbours send in step (RFC 5148). */
  static final long JITTER = 10 * Time.MILLISECOND;

  /** The way to the neighbours. */
  public interface Link {
    /** A new packet, from this node or in another's name. */
    Packet packet(int source, int destination, int ttl, Message message);

    void send(Packet packet, int nextHop);
  }

  public final Parameters parameters;
  final int self;
  final Agenda agenda;
  final Dice dice;
  final Link link;
  final Routes routes;
  final Neighbours neighbours;
  final Discovery discovery;
  final Errors errors;
  private final Requests requests;
  private final Replies replies;

  /** This node's own sequence number. */
  int sequence;

  public Aodv(int self, Parameters parameters, Agenda agenda, Dice dice, Link link) {
    this.self = self;
    this.parameters = parameters;
    this.agenda = agenda;
    this.dice = dice;
    this.link = link;
    routes = new Routes(agenda, parameters);
    neighbours = new Neighbours(this);
    discovery = new Discovery(this);
    errors = new Errors(this);
    requests = new Requests(this);
    replies = new Replies(this);
    neighbours.start();
  }

  /** Sends a packet on its way, after a search if need be. */
  public void send(Packet packet) {
    Route route = routes.use(packet.destination());
    if (route == null) {
      discovery.hold(packet);
    } else {
      link.send(packet, route.nextHop);
    }
  }

  /** Sends on another node's packet, or reports that there is no route. */
  public void relay(Packet packet, int previousHop) {
    Route route = routes.use(packet.destination());
    if (route == null) {
      errors.noRoute(packet, previousHop);
    } else if (packet.ttl() > 1) {
      if (!parameters.ns3()) {
        route.precursors.add(previousHop);
      }
      keepWayBack(packet);
      neighbours.carries(route.nextHop);
      link.send(packet.relayed(), route.nextHop);
    }
  }

  /** A packet that arrives or passes keeps the route to its source alive. */
  public void keepWayBack(Packet packet) {
    Route back = routes.use(packet.source());
    if (back != null) {
      neighbours.carries(back.nextHop);
    }
  }

  public void receive(Packet packet, Routing message) {
    int sender = packet.source();
    int ttl = packet.ttl();
    if (parameters.ns3()) {
      if (packet.destination() == self) {
        keepWayBack(packet);
      } else {
        routes.use(sender);
      }
      routes.heard(sender);
    }
    if (message instanceof Request request) {
      requests.receive(request, sender, ttl);
    } else if (message instanceof Reply reply) {
      if (reply.isHello()) {
        neighbours.greeted(reply);
      } else {
        replies.receive(reply, sender, ttl);
      }
    } else if (message instanceof RouteError error) {
      errors.receive(error, sender);
    } else {
      neighbours.acknowledged(sender);
    }
  }

  /** Any packet or ACK from a neighbour shows that it is still there. */
  public void heard(int neighbour) {
    neighbours.heard(neighbour);
  }

  /** The MAC gave up on a frame for this neighbour. */
  public void unreachable(int neighbour) {
    neighbours.unreachable(neighbour);
  }

  public void linkBroke(int neighbour) {
    errors.linkBroke(neighbour);
  }

  /** A reply did not get through, so the link may work one way only. */
  public void replyFailed(int neighbour) {
    neighbours.blacklist(neighbour);
  }

  public List<Integer> neighbours() {
    return neighbours.current();
  }

  /** The next hop of the valid route, or {@link Hosts#ALL}. */
  public int nextHop(int destination) {
    Route route = routes.valid(destination);
    return route == null ? Hosts.ALL : route.nextHop;
  }

  /** The last sequence number that it learnt for a destination, or {@link Routing#UNKNOWN}. */
  public int sequenceOf(int destination) {
    return routes.to(destination).sequence;
  }

  /** A HELLO in this name, with this node's sequence number. */
  public Reply hello(int name) {
    return new Reply(name, sequence, name, 0, parameters.helloLifetime(), false);
  }

  /** A fresh request of this node's, outside the rate limit. */
  public Request request(int destination, int destinationSequence, boolean destinationOnly) {
    return discovery.request(destination, destinationSequence, destinationOnly);
  }

  long now() {
    return agenda.now();
  }

  /** ns-3 routes a message for a neighbour like data, and so may first search for the neighbour. */
  void control(Routing message, int neighbour, int ttl) {
    Packet packet = link.packet(self, neighbour, ttl, message);
    if (parameters.ns3() && neighbour != Hosts.ALL) {
      send(packet);
    } else {
      link.send(packet, neighbour);
    }
  }

  void sendSoon(Routing message, int nextHop, int ttl) {
    agenda.after(dice.within(JITTER), () -> control(message, nextHop, ttl));
  }
}
