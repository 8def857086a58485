package io.hopwarden.sim.aodv;

import io.hopwarden.protocol.Time;
import io.hopwarden.sim.packet.HostTable;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Routing.Reply;
import java.util.ArrayList;
import java.util.List;

/** HELLOs, the loss of neighbours, and the blacklist of one-way links (sections 6.8 to 6.10). */
final class Neighbours {
  private final HostTable<Neighbour> known = new HostTable<>();
  private final List<Neighbour> watched = new ArrayList<>();
  private final Aodv aodv;
  private final boolean ns3;
  private final long patienceNanos;
  private final Runnable greet = this::greet;
  private long broadcastNanos = Time.NEVER;

  private static final class Neighbour extends HostTable.Entry {
    long heardNanos = Time.NEVER;
    long helloNanos = Time.NEVER;
    long dueNanos = Time.NEVER;
    long blacklistedUntilNanos = Time.NEVER;
    long ackNanos = Time.NEVER;
    boolean watched;

    Neighbour(int host) {
      super(host);
    }
  }

  Neighbours(Aodv aodv) {
    this.aodv = aodv;
    ns3 = aodv.parameters.ns3();
    patienceNanos = aodv.parameters.helloLifetime() + (ns3 ? 0 : 2 * Aodv.JITTER);
  }

  void start() {
    if (aodv.parameters.hello()) {
      long spread = aodv.parameters.helloInterval() / (ns3 ? 10 : 1);
      aodv.agenda.after(aodv.dice.within(spread), greet);
    }
  }

  /** Any packet is a sign of life, but not to ns-3. */
  void heard(int host) {
    Neighbour neighbour = of(host);
    neighbour.heardNanos = aodv.now();
    if (neighbour.watched && !ns3) {
      expect(neighbour, patienceNanos);
    }
  }

  /** To ns-3, the first copy of a request is as good as a HELLO. */
  void asked(int host) {
    expect(of(host), patienceNanos);
  }

  /** ns-3 takes a neighbour to be there while it routes data to or from it. */
  void carries(int host) {
    if (ns3) {
      expect(of(host), aodv.parameters.activeRouteTimeout());
    }
  }

  void greeted(Reply hello) {
    Neighbour neighbour = of(hello.destination());
    neighbour.helloNanos = aodv.now();
    expect(neighbour, patienceNanos);
    Route route = aodv.routes.to(neighbour.host);
    route.sequence = hello.sequence();
    route.lead(neighbour.host, 1);
    route.extend(aodv.now() + hello.lifetimeNanos());
  }

  /** A request does for a HELLO. */
  void broadcasted() {
    broadcastNanos = aodv.now();
  }

  /** Those heard within the lifetime of a HELLO, by number. */
  List<Integer> current() {
    return known.matching(neighbour -> aodv.now() - neighbour.heardNanos <= patienceNanos).stream()
        .map(neighbour -> neighbour.host)
        .sorted()
        .toList();
  }

  /** Blacklists the neighbour unless its RREP-ACK comes. */
  void awaitAck(int host) {
    Neighbour neighbour = of(host);
    long asked = aodv.now();
    aodv.agenda.after(
        Parameters.NEXT_HOP_WAIT,
        () -> {
          if (neighbour.ackNanos < asked) {
            blacklist(host);
          }
        });
  }

  void acknowledged(int host) {
    Neighbour neighbour = of(host);
    neighbour.ackNanos = aodv.now();
    neighbour.blacklistedUntilNanos = Time.NEVER;
  }

  void blacklist(int host) {
    of(host).blacklistedUntilNanos = aodv.now() + aodv.parameters.blacklistTimeout();
  }

  boolean blacklisted(int host) {
    return !ns3 && aodv.now() < of(host).blacklistedUntilNanos;
  }

  /** The MAC gave up on a frame. ns-3 minds that only for a neighbour that it watches. */
  void unreachable(int host) {
    if (ns3 && aodv.parameters.hello()) {
      of(host).dueNanos = Time.NEVER;
      giveUpOverdue();
    } else {
      aodv.errors.linkBroke(host);
    }
  }

  private void expect(Neighbour neighbour, long withinNanos) {
    neighbour.dueNanos = Math.max(neighbour.dueNanos, aodv.now() + withinNanos);
    if (!neighbour.watched && aodv.parameters.hello()) {
      neighbour.watched = true;
      watched.add(neighbour);
      giveUpOverdue();
    }
  }

  private void giveUpOverdue() {
    for (int i = watched.size() - 1; i >= 0; i--) {
      if (watched.get(i).dueNanos < aodv.now()) {
        Neighbour lost = watched.remove(i);
        lost.watched = false;
        if (ns3 || aodv.now() - lost.helloNanos <= aodv.parameters.deletePeriod()) {
          aodv.errors.linkBroke(lost.host);
        }
      }
    }
  }

  private void greet() {
    giveUpOverdue();
    long interval = aodv.parameters.helloInterval();
    if (aodv.now() - broadcastNanos >= interval) {
      broadcasted();
      aodv.sendSoon(aodv.hello(aodv.self), Hosts.ALL, 1);
    }
    aodv.agenda.at(broadcastNanos + interval, greet);
  }

  private Neighbour of(int host) {
    Neighbour neighbour = known.get(host);
    return neighbour != null ? neighbour : known.put(new Neighbour(host));
  }
}
