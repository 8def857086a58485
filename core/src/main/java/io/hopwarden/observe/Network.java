package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Address;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The radios and addresses that have been heard of, and the time. */
public final class Network {
  /** Past this, the radios that have been silent longest are forgotten. */
  static final int MOST_RADIOS = 10_000;

  /**
   * The busiest fifth of the radios is never forgotten, nor as many more that are incriminated. To
   * spare all of those would let forged addresses that misbehave crowd out the real nodes.
   */
  private static final int SPARED_ONE_IN = 5;

  private static final int HOSTS_PER_RADIO = 5;
  private static final int MOST_GATEWAYS = 1024;
  private static final int RECENT = 256;

  /** Pairs of radio and destination, shared equally among the radios. */
  private static final int MOST_LANES = 200_000;

  /** Routes through a released node take about this long to come back. */
  private static final long REJOINING = 30 * SECOND;

  private final Map<Address, Long> isolatedUntilNanos = new HashMap<>();
  private final Map<Address, Radio> radios = new LinkedHashMap<>();
  private final Capped<Address, Host> hosts = new Capped<>(HOSTS_PER_RADIO * MOST_RADIOS);
  private final Function<Radio, Conduct> watcher;
  final Vantages vantages = new Vantages(this);
  long now = NEVER;

  /** Radios that share a router id with one that they pass packets to or from. */
  final Set<Radio> twinned = new HashSet<>();

  /** When a frame that we missed had just been acknowledged. */
  final Spans strayAcks = new Spans();

  /** Route errors per second. */
  final Share unrest = new Share(120);

  final Motes motes = new Motes();
  final Strays strays = new Strays();

  /** Who last announced each way out of the mesh. */
  final Map<Radio.Prefix, Radio> gateways = new Capped<>(MOST_GATEWAYS);

  /** Routing messages that the snap length cut short. */
  long cutMessages;

  /** Packets with neither a link address nor a routable source. */
  long anonymous;

  /** Whether the input is the log of a whole simulated run. */
  boolean simulated;

  long acknowledgements;
  long handovers;
  long forgotten;
  private long anybodyNanos = NEVER;
  private int mostRadios = MOST_RADIOS;
  private int established;
  private int lanesEach = 2048;

  /** Radios that were mentioned lately, by the hash of their address. */
  private final @Nullable Radio[] recent = new Radio[RECENT];

  Network(Function<Radio, Conduct> watcher) {
    this.watcher = watcher;
  }

  /** Sets how many radios are remembered, before any is heard. Memory follows this. */
  public void remember(int radioCount) {
    mostRadios = radioCount;
    hosts.resize(HOSTS_PER_RADIO * radioCount);
  }

  /** The latest time that the input has reached. */
  public long now() {
    return now;
  }

  /** In order of appearance. */
  public Collection<Radio> radios() {
    return radios.values();
  }

  /** How many radios have been heard of more than once. */
  public int size() {
    return established;
  }

  /** How many routing messages the snap length cut short. */
  public long cutMessages() {
    return cutMessages;
  }

  /** How many radios had to be forgotten. */
  public long forgotten() {
    return forgotten;
  }

  /** What a user should know of the limits that the run has met, one line each. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (forgotten > 0) {
      notes.add("too many link addresses: " + forgotten + " of the least active are left out");
    }
    if (anonymous > 0 && established == 0) {
      notes.add("no link addresses say who sent the packets: capture with link-layer headers");
    }
    if (cutMessages > 0) {
      notes.add(
          "the snap length cut "
              + cutMessages
              + " routing messages short, which can hide false routes and altered packets: capture whole frames");
    }
    return notes;
  }

  /** Takes the operator's word that an address is a node's, heard or not. */
  public void member(Address address) {
    host(address).routes = true;
  }

  /** Takes the operator's word that a link address is cut off from now on, or is so no longer. */
  public void isolate(Address link, boolean isolated) {
    if (isolated) {
      isolatedUntilNanos.put(link, Long.MAX_VALUE);
    } else {
      isolatedUntilNanos.values().removeIf(until -> until < now - Pace.SLOW.patience);
      isolatedUntilNanos.computeIfPresent(
          link, (unused, until) -> Math.min(until, now + REJOINING));
    }
  }

  /** Whether it is cut off, or at this time had not had the chance to rejoin. */
  public boolean isolated(Radio radio, long timeNanos) {
    return !isolatedUntilNanos.isEmpty()
        && timeNanos < isolatedUntilNanos.getOrDefault(radio.address, NEVER);
  }

  /** The same of the owner of a network address. */
  public boolean isolated(Address address, long timeNanos) {
    Radio owner = isolatedUntilNanos.isEmpty() ? null : ownerOf(address);
    return owner != null && isolated(owner, timeNanos);
  }

  /** The radio that first called this address its own. */
  public @Nullable Radio ownerOf(Address address) {
    Host host = hosts.get(address);
    return host == null || host.owner == null ? impliedOwner(address) : host.owner;
  }

  private @Nullable Radio impliedOwner(Address address) {
    return address.isLink() ? find(address) : motes.ownerOf(address);
  }

  void own(Radio radio, Address address, Radio.Proof proof) {
    if (radio.address.isLowPower() && Motes.hasInterfaceId(address)) {
      motes.own(radio, address.low());
    }
    radio.own(host(address), proof);
  }

  /**
   * The network addresses that a radio showed to be its own. Of an accused one, only those that it
   * cannot have borrowed: a wrong one would accuse its real owner.
   */
  public List<Address> addressesOf(Radio radio, boolean accused) {
    return radio.addresses.keySet().stream()
        .filter(address -> radio.showed(host(address), accused))
        .sorted()
        .toList();
  }

  /** This radio and the others that packets pass to or from inside its router, by address. */
  public List<Radio> router(Radio radio) {
    if (twinned.isEmpty() || !twinned.contains(radio)) {
      return List.of(radio);
    }
    return twinned.stream()
        .filter(other -> other == radio || other.sharesRouterWith(radio))
        .sorted(Comparator.comparing(Radio::address))
        .toList();
  }

  /** The radio with this link address. */
  public @Nullable Radio find(Address address) {
    Radio latest = recent[address.hashCode() & (RECENT - 1)];
    if (latest != null && latest.address.equals(address)) {
      return latest;
    }
    Radio radio = radios.get(address);
    return radio == null ? motes.withShortAddress(address) : radio;
  }

  Radio mention(Address address) {
    Radio radio = find(address);
    if (radio == null) {
      if (radios.size() >= mostRadios) {
        forgetSome();
      }
      if (radios.size() * lanesEach >= MOST_LANES) {
        lanesEach /= 2;
        radios.values().forEach(other -> other.lanes.resize(lanesEach));
      }
      radio = new Radio(address, lanesEach);
      radio.conduct = watcher.apply(radio);
      radios.put(address, radio);
      if (address.isLowPower()) {
        motes.own(radio, address.interfaceId());
      } else if (address.kind() == Address.Kind.NODE) {
        radio.own(host(address), Radio.Proof.USED);
      }
    }
    recent[address.hashCode() & (RECENT - 1)] = radio;
    return radio;
  }

  /** Counts one transmission from or to a radio. A single one may be a damaged frame. */
  void confirm(Radio radio) {
    established += ++radio.mentions == 2 ? 1 : 0;
    radio.lastActiveNanos = now;
  }

  /** A request whose origin was cut off may have laid a route to anybody. */
  void requestedByAnybody() {
    if (now - anybodyNanos > Duplicates.SKEW) {
      anybodyNanos = now;
      hosts.values().forEach(host -> host.requestedNanos = now + Duplicates.SKEW);
    }
  }

  Host host(Address address) {
    Host host = hosts.computeIfAbsent(address, Host::new);
    if (host.owner == null) {
      host.owner = impliedOwner(address);
    }
    return host;
  }

  /** Forgets a radio that has proved to be another address of this one. */
  void replace(Radio alias, Radio radio) {
    remove(alias);
    Arrays.fill(recent, null);
    for (Host host : hosts.values()) {
      host.owner = host.owner == alias ? radio : host.owner;
    }
  }

  private void remove(Radio radio) {
    radios.remove(radio.address);
    established -= radio.mentions > 1 ? 1 : 0;
    twinned.remove(radio);
    radio.forget();
  }

  private void forgetSome() {
    List<Radio> busiestFirst = new ArrayList<>(radios.values());
    busiestFirst.sort(Comparator.comparingLong(radio -> -radio.mentions));
    List<Radio> ranked = new ArrayList<>();
    int spared = mostRadios / SPARED_ONE_IN;
    int incriminated = 0;
    for (Radio radio : busiestFirst.subList(spared, busiestFirst.size())) {
      if (!radio.conduct.incriminating() || ++incriminated > spared) {
        ranked.add(radio);
      }
    }
    ranked.sort(
        Comparator.comparing((Radio radio) -> radio.packetsSent > 1)
            .thenComparingLong(radio -> radio.lastActiveNanos));
    for (Radio radio : ranked.subList(0, mostRadios / 4)) {
      remove(radio);
      forgotten++;
    }
    motes.retain(radios);
    Arrays.fill(recent, null);
    for (Host host : hosts.values()) {
      host.greeter = null;
      if (host.owner != null && host.owner.forgotten) {
        host.owner = null;
      }
    }
  }
}
