package io.hopwarden.sim.node;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.packet.Arp;
import io.hopwarden.sim.packet.HostTable;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.radio.Loss;
import io.hopwarden.sim.radio.Mac;
import java.util.ArrayList;
import java.util.List;

/** ARP (RFC 826). The RFC sets no times or sizes, so these are ns-3's. */
final class Resolver {
  private static final long ALIVE = 120 * SECOND;

  /** How long a failure is remembered. ns-3's default of 100 s outlasts most runs. */
  private static final long DEAD = SECOND;

  private static final long WAIT_FOR_REPLY = SECOND;
  private static final long JITTER = 10 * MILLISECOND;
  private static final int REQUESTS = 4;
  private static final int MOST_WAITING = 3;

  private final HostTable<Lookup> cache = new HostTable<>();
  private final Host host;
  private final Mac mac;
  private final Agenda agenda;
  private final Dice dice;

  private static final class Lookup extends HostTable.Entry {
    final List<Packet> waiting = new ArrayList<>();
    long knownUntilNanos;
    long failedUntilNanos;

    Lookup(int host) {
      super(host);
    }
  }

  Resolver(Host host, Mac mac, Agenda agenda, Dice dice) {
    this.host = host;
    this.mac = mac;
    this.agenda = agenda;
    this.dice = dice;
  }

  void send(Packet packet, int nextHop) {
    Lookup entry = entry(nextHop);
    if (agenda.now() < entry.knownUntilNanos) {
      mac.send(packet, nextHop);
    } else if (entry.waiting.size() == MOST_WAITING || agenda.now() < entry.failedUntilNanos) {
      host.count(Loss.ARP);
    } else {
      entry.waiting.add(packet);
      if (entry.waiting.size() == 1) {
        ask(nextHop, entry, REQUESTS);
      }
    }
  }

  void receive(Arp arp) {
    if (arp.target() != host.index) {
      return;
    }
    if (arp.isRequest()) {
      mac.send(new Arp(false, host.index, arp.sender()), arp.sender());
      if (host.aodv.parameters.ns3()) {
        return; // without learning the address of the node that asked
      }
    }
    Lookup entry = entry(arp.sender());
    entry.knownUntilNanos = agenda.now() + ALIVE;
    entry.waiting.forEach(packet -> mac.send(packet, arp.sender()));
    entry.waiting.clear();
  }

  private void ask(int target, Lookup entry, int requestsLeft) {
    if (entry.waiting.isEmpty()) {
      return;
    }
    if (requestsLeft == 0) {
      entry.failedUntilNanos = agenda.now() + DEAD;
      entry.waiting.forEach(packet -> host.undelivered(packet, target, Loss.ARP));
      entry.waiting.clear();
      return;
    }
    agenda.after(dice.within(JITTER), () -> mac.send(new Arp(true, host.index, target), Hosts.ALL));
    agenda.after(WAIT_FOR_REPLY, () -> ask(target, entry, requestsLeft - 1));
  }

  private Lookup entry(int target) {
    Lookup entry = cache.get(target);
    return entry != null ? entry : cache.put(new Lookup(target));
  }
}
