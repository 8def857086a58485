package io.hopwarden.sim.node;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.packet.Arp;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.radio.Loss;
import io.hopwarden.sim.radio.Mac;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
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

  private final Int2ObjectOpenHashMap<Entry> cache = new Int2ObjectOpenHashMap<>(2);
  private final Host host;
  private final Mac mac;
  private final Agenda agenda;
  private final Dice dice;

  private static final class Entry {
    final List<Packet> waiting = new ArrayList<>();
    long knownUntilNanos;
    long failedUntilNanos;
  }

  Resolver(Host host, Mac mac, Agenda agenda, Dice dice) {
    this.host = host;
    this.mac = mac;
    this.agenda = agenda;
    this.dice = dice;
  }

  void send(Packet packet, int nextHop) {
    Entry entry = entry(nextHop);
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
    Entry entry = entry(arp.sender());
    entry.knownUntilNanos = agenda.now() + ALIVE;
    entry.waiting.forEach(packet -> mac.send(packet, arp.sender()));
    entry.waiting.clear();
  }

  private void ask(int target, Entry entry, int requestsLeft) {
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

  private Entry entry(int target) {
    Entry entry = cache.get(target);
    if (entry == null) {
      entry = new Entry();
      cache.put(target, entry);
    }
    return entry;
  }
}
