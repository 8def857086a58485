package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingProtocol;
import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArraySet;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One link address: a node, or one interface of a node that has several. */
public final class Radio {
  static final int MOST_ADDRESSES = 32;
  private static final int MOST_NEIGHBOURS = 256;

  /** How a radio showed that an address is its own, the easiest to pretend first. */
  enum Proof {
    ANSWERED,
    GREETED,
    USED
  }

  /** The first {@code length} bits of an address. */
  record Prefix(Address start, int length) {
    boolean covers(Address address) {
      return !start.known() || address.prefix(length).equals(start.prefix(length));
    }
  }

  final Address address;
  final Pace pace;
  final Hearing hearing = new Hearing();
  final Duplicates duplicates = new Duplicates();
  final Lookups lookups = new Lookups(hearing.gaps);
  final Map<Address, Proof> addresses = new HashMap<>(4);
  final Capped<Address, Lane> lanes;

  /** On 802.15.4, the last halves of its IPv6 addresses. */
  final LongArraySet interfaceIds = new LongArraySet();

  /** The neighbours that it names. */
  final Map<Address, Neighbour> neighbours = new Capped<>(MOST_NEIGHBOURS);

  /** The neighbours whose latest packet it lost, where nothing shows that it had received it. */
  final Map<Radio, Boolean> losingFrom = new Capped<>(MOST_NEIGHBOURS);

  /** What it says ends at it or leaves the mesh there, and when it last said so. */
  final Map<Prefix, Long> exits = new Capped<>(MOST_ADDRESSES);

  /** Its unsettled duties, oldest first. */
  final ArrayDeque<Duty> duties = new ArrayDeque<>(2);

  final Spans congestion = new Spans();

  final Refusals refusals = new Refusals(this);
  final Policy policy = new Policy();
  final Detours detours = new Detours();
  final Unicasts unicasts = new Unicasts();
  final Pieces pieces = new Pieces();
  final Uplink uplink = new Uplink();

  /** How much of what it sends for others we did not hear being handed to it. */
  final Share unexplained = new Share(200);

  /** How many unicast frames from or to it each vantage point that knows it has heard. */
  final Int2LongMap heardBy = new Int2LongOpenHashMap(0);

  /** One packet asks for the same lane several times. */
  private @Nullable Lane latestLane;

  private Address latestAddress = Address.NONE;
  private @Nullable String id;

  Conduct conduct = new Conduct() {};
  RoutingProtocol.@Nullable Style style;
  Address router = Address.NONE;
  int channel = UNKNOWN;
  boolean declaresOtherLink;

  /** Whether it has sent a packet of a network protocol that is not read. */
  boolean foreign;

  /** Whether the log had lines missing when it was last handed a packet. */
  boolean partlyLogged;

  boolean forgotten;
  long mentions;
  long packetsSent;
  long encrypted;
  long lastActiveNanos;

  /** When it last spoke to, or looked for, a node that we were not hearing. */
  long strangerNanos = NEVER;

  /** When a packet from outside the mesh last came in through it. */
  long gatewayNanos = NEVER;

  /** When it last passed on a request whose origin was cut off. */
  long toldAnybodyNanos = NEVER;

  Radio(Address address, int mostLanes) {
    this.address = address;
    pace = address.isLowPower() ? Pace.SLOW : Pace.FAST;
    lanes = new Capped<>(mostLanes);
  }

  /** Lets go of all that it refers to, since others may go on referring to it. */
  void forget() {
    forgotten = true;
    lanes.clear();
    latestLane = null;
    losingFrom.clear();
    duties.clear();
    duplicates.clear();
    unicasts.began(false, NEVER);
    unicasts.heard(false, null, NEVER, UNKNOWN);
    pieces.forget();
    detours.outlet = null;
    conduct = new Conduct() {};
  }

  /** Lets its next losses count as new, and not as the tail of an outage that began before. */
  public void forgetLosses() {
    lanes.values().forEach(lane -> lane.lostInARow = 0);
    losingFrom.clear();
  }

  public Address address() {
    return address;
  }

  /** Its address as text. */
  public String id() {
    if (id == null) {
      id = address.toString();
    }
    return id;
  }

  public Conduct conduct() {
    return conduct;
  }

  /** Whether it has had another routable address of this one's family. */
  public boolean hasOtherThan(Address own) {
    return addresses.keySet().stream()
        .anyMatch(other -> other.kind() == own.kind() && other.isRoutable() && !other.equals(own));
  }

  boolean has(Address own) {
    if (own.isLink() && own.equals(address)) {
      return true;
    }
    if (pace == Pace.SLOW && (own.isLowPower() || Motes.hasInterfaceId(own))) {
      return interfaceIds.contains(own.interfaceId());
    }
    return addresses.containsKey(own);
  }

  /**
   * Whether no other address of this family is proven better, or as well if the radio is accused.
   */
  boolean showed(Host host, boolean accused) {
    Proof proof = addresses.getOrDefault(host.address, Proof.ANSWERED);
    if (proof == Proof.USED) {
      return !accused || host.owner == this;
    }
    for (Map.Entry<Address, Proof> other : addresses.entrySet()) {
      Address rival = other.getKey();
      boolean alike =
          rival.kind() == host.address.kind()
              && rival.isRoutable() == host.address.isRoutable()
              && !rival.equals(host.address);
      if (alike && other.getValue().compareTo(proof) >= (accused ? 0 : 1)) {
        return false;
      }
    }
    return !accused || !host.contested;
  }

  void own(Host host, Proof proof) {
    Proof known = addresses.get(host.address);
    if (known == null ? addresses.size() < MOST_ADDRESSES : known.compareTo(proof) < 0) {
      addresses.put(host.address, proof);
    }
    if (host.owner == null) {
      host.owner = this;
    }
    host.contested |= host.owner != this;
  }

  Lane lane(Address other) {
    if (latestLane != null && other.equals(latestAddress)) {
      return latestLane;
    }
    Lane lane = lanes.get(other);
    if (lane == null) {
      lane = new Lane();
      lanes.put(other, lane);
    }
    latestAddress = other;
    latestLane = lane;
    return lane;
  }

  /** Whether both say that they are interfaces of one router. */
  public boolean sharesRouterWith(Radio other) {
    return router.known() && router.equals(other.router);
  }
}
