package io.hopwarden.sim.aodv;

import io.hopwarden.protocol.Time;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Routing.Reply;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** HELLOs, the loss of neighbours, and the blacklist of one-way links (sections 6.8 to 6.10). */
final class Neighbours {
  private static final class Neighbour {
    final int host;
    long heardNanos = Time.NEVER;
    long helloNanos = Time.NEVER;
    long blacklistedUntilNanos = Time.NEVER;
    long ackNanos = Time.NEVER;

    Neighbour(int host) {
      this.host = host;
    }
  }

  private final Int2ObjectOpenHashMap<Neighbour> known = new Int2ObjectOpenHashMap<>();
  private final List<Neighbour> greeting = new ArrayList<>();
  private final Aodv aodv;
  private final Runnable tick = this::tick;
  private long broadcastNanos = Time.NEVER;

  Neighbours(Aodv aodv) {
    this.aodv = aodv;
  }

  void start() {
    if (aodv.parameters.hello()) {
      aodv.agenda.after(aodv.dice.within(aodv.parameters.helloInterval()), tick);
    }
  }

  void heard(int host) {
    of(host).heardNanos = aodv.now();
  }

  void greeted(Reply hello) {
    Neighbour neighbour = of(hello.destination());
    if (neighbour.helloNanos == Time.NEVER) {
      greeting.add(neighbour);
    }
    neighbour.heardNanos = neighbour.helloNanos = aodv.now();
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
    return known.values().stream()
        .filter(neighbour -> !silent(neighbour))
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
    return aodv.now() < of(host).blacklistedUntilNanos;
  }

  private void tick() {
    for (int i = greeting.size() - 1; i >= 0; i--) {
      Neighbour neighbour = greeting.get(i);
      boolean lost = silent(neighbour);
      if (lost || aodv.now() - neighbour.helloNanos > aodv.parameters.deletePeriod()) {
        greeting.remove(i);
        neighbour.helloNanos = Time.NEVER;
      }
      if (lost) {
        aodv.errors.linkBroke(neighbour.host);
      }
    }
    long interval = aodv.parameters.helloInterval();
    if (aodv.now() - broadcastNanos >= interval) {
      broadcasted();
      aodv.sendSoon(aodv.hello(aodv.self), Hosts.ALL, 1);
    }
    aodv.agenda.at(broadcastNanos + interval, tick);
  }

  private boolean silent(Neighbour neighbour) {
    return aodv.now() - neighbour.heardNanos > aodv.parameters.helloLifetime() + Aodv.JITTER;
  }

  private Neighbour of(int host) {
    Neighbour neighbour = known.get(host);
    if (neighbour == null) {
      neighbour = new Neighbour(host);
      known.put(host, neighbour);
    }
    return neighbour;
  }
}
