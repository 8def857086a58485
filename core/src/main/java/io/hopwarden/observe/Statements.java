package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.observe.Radio.Proof;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingFacts;
import io.hopwarden.protocol.Rule;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Records what one routing message says, and what its sender had to go on. */
record Statements(
    Network network,
    Radio sender,
    @Nullable Radio receiver,
    Transmission message,
    BiConsumer<Address, Boolean> passedUp)
    implements RoutingFacts {
  /** Longer than any of the protocols waits between HELLOs by default. */
  private static final long CONCURRENT = 10 * SECOND;

  @Override
  public void hello(Address identity, long intervalNanos, int mostPerInterval) {
    Host host = network.host(identity);
    sender.own(host, Proof.GREETED);
    if (!identity.equals(message.source)) {
      sender.own(network.host(message.source), Proof.GREETED);
    }
    Radio rival = host.greeter;
    if (rival != null
        && rival != sender
        && identity.isRoutable()
        && network.now - host.greetedNanos < CONCURRENT
        && rival.channel == sender.channel
        && rival.hearing.numbered()
        && sender.hearing.numbered()
        && !sender.declaresOtherLink) {
      sender.conduct.clashed(identity, rival, message);
    }
    host.greeter = sender;
    host.greetedNanos = network.now;
    sender.hearing.helloIntervalNanos = intervalNanos;
    sender.conduct.greeted(identity, mostPerInterval / Time.seconds(intervalNanos), message);
  }

  @Override
  public void counted(int number) {
    sender.hearing.counted(number, network.now);
  }

  @Override
  public void router(Address id) {
    sender.router = id;
  }

  @Override
  public void address(Address own) {
    network.own(sender, own, Proof.ANSWERED);
  }

  @Override
  public void otherInterface(Address own) {
    sender.declaresOtherLink = true;
  }

  @Override
  public void neighbour(Address neighbour, double loss) {
    sender
        .neighbours
        .computeIfAbsent(neighbour, unused -> new Neighbour())
        .report(loss, network.now);
    adjoins(network.ownerOf(neighbour));
  }

  @Override
  public void link(Address from, Address to, long validNanos) {
    Host host = network.host(from);
    host.routes = true;
    network.host(to).routes = true;
    Host.Link link = host.links.computeIfAbsent(to, unused -> new Host.Link());
    link.sinceNanos = link.untilNanos < network.now ? network.now : link.sinceNanos;
    // A router's word on its own links outranks an older word that others pass on.
    if (sender.has(from)
        || host.owner == null
        || network.now - host.owner.hearing.lastNanos > validNanos) {
      link.untilNanos = network.now + validNanos;
    }
  }

  @Override
  public void exit(Address prefix, int length) {
    sender.exits.put(new Radio.Prefix(prefix, length), network.now);
    if (length == prefix.kind().bits) {
      network.host(prefix).routes = true;
    } else {
      network.gateways.put(new Radio.Prefix(prefix, length), sender);
    }
  }

  @Override
  public void distance(Address destination, int metric) {
    Lane lane = sender.lane(destination);
    Assurances.announced(sender, lane, metric, network.now);
    lane.resumedNanos = network.now;
    lane.recantations = 0;
  }

  @Override
  public void issued(Address destination, int freshness) {
    Host host = network.host(destination);
    host.routes = true;
    host.issued =
        host.issuedNanos == NEVER || freshness - host.issued > 0 ? freshness : host.issued;
    host.issuedNanos = network.now;
    if (receiver == null) {
      host.announced.raise(freshness);
    }
    circulate(host, freshness);
  }

  @Override
  public void repeated(Address destination, int freshness) {
    circulate(network.host(destination), freshness);
  }

  @Override
  public void voided(Address destination, int freshness) {
    network.host(destination).voided.raise(freshness);
  }

  private void circulate(Host host, int freshness) {
    if (host.circulatingNanos == NEVER || freshness - host.circulating > 0) {
      host.circulating = freshness;
    }
    host.circulatingNanos = network.now;
  }

  @Override
  public void request(Address origin, Address destination, int hops) {
    sender.own(network.host(message.source), Proof.USED);
    if (hops > 0) {
      sender.conduct.relayedRequest();
    }
    if (!origin.known()) {
      network.requestedByAnybody();
      sender.toldAnybodyNanos = network.now;
      return;
    }
    Host host = network.host(origin);
    Lane back = sender.lane(origin);
    // A request that nobody was heard giving it may have come by a link that we cannot hear.
    if (network.now - host.requestedNanos > SECOND || hops <= host.requestHops) {
      host.requestHops = hops;
      back.enteredNanos = hops > 0 && host.owner == null ? network.now : back.enteredNanos;
    }
    host.requestedNanos = back.toldNanos = network.now;
    if (hops == 0) {
      if (message.log != Transmission.Log.NONE) {
        sender.lane(destination).troubledNanos = network.now;
      }
      sender.conduct.requested(network.host(destination), message);
    } else if (hops == 1) {
      adjoins(host.owner);
    }
  }

  private void adjoins(@Nullable Radio other) {
    if (other != null) {
      sender.conduct.adjoins(other);
    }
  }

  @Override
  public void reply(Address origin, Address destination, int freshness, int hops) {
    Host host = network.host(destination);
    Lane lane = sender.lane(destination);
    lane.toldNanos = network.now;
    sender.conduct.replied(hops);
    if (!destination.equals(message.source) && !sender.has(destination)) {
      lane.resume(host, hops <= 1, network.now);
      lane.claim = new Claim(sender, host, freshness, hops, message);
      sender.conduct.claimed(lane.claim);
    }
    circulate(host, freshness);
    if (receiver != null) {
      Lane offered = receiver.lane(destination);
      offered.offeredNanos = network.now;
      offered.offeredBy = sender;
      offered.offeredFreshness = freshness;
      offered.given.raise(freshness);
      if (receiver.has(origin)
          && receiver.hearing.good(network.now)
          && !receiver.hearing.mayHideLookup(network.now)
          && !receiver.lookups.lacked(target -> true, network.now)) {
        sender.unicasts.whenAcknowledged(() -> receiver.conduct.answered(host));
      }
    }
  }

  @Override
  public void noRoute(Address prefix, int length) {
    sender.conduct.refused();
    if (prefix.known() && length == prefix.kind().bits) {
      network.unrest.add(1, 0);
      sender.refusals.add(sender.lane(prefix), network.host(prefix), network.now);
      return;
    }
    var withdrawn = new Radio.Prefix(prefix, length);
    sender.exits.remove(withdrawn);
    sender.lane(prefix).metric = UNKNOWN;
    for (Address destination : List.copyOf(sender.lanes.keySet())) {
      Lane lane = sender.lane(destination);
      // A route to one address outlives the withdrawal of a prefix around it.
      if (withdrawn.covers(destination) && (!prefix.known() || lane.metric == UNKNOWN)) {
        sender.refusals.add(lane, network.host(destination), network.now);
      }
    }
  }

  @Override
  public void root(Address id) {
    sender.uplink.root = true;
    address(id);
  }

  @Override
  public void attached(boolean attached) {
    sender.uplink.attached(attached, network.now);
  }

  @Override
  public void passUp(Address target, boolean owed) {
    sender.uplink.passesRoutesUp |= !sender.has(target);
    passedUp.accept(target, owed);
  }

  @Override
  public Rule.Allegation allege() {
    return new Alleged(sender, new Packet(message));
  }

  private record Alleged(Radio sender, Packet message) implements Rule.Allegation {
    @Override
    public void uphold(Rule rule, double honestChance, String detail) {
      sender.conduct.broke(rule, message, honestChance, detail);
    }

    @Override
    public void dismiss(Rule rule) {
      sender.conduct.kept(rule);
    }
  }
}
