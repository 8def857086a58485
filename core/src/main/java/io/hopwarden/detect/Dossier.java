package io.hopwarden.detect;

import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.observe.Claim;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Coverage;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.Host;
import io.hopwarden.observe.Packet;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Rule;
import io.hopwarden.protocol.Transmission;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Puts the facts about one radio to every test, and keeps the charges that they bring. */
final class Dossier implements Conduct, Ledger.Account {
  /** After a pardon, routers that we know nothing of may go on blocking a convict for this long. */
  private static final long SHUNNED = 3600 * SECOND;

  final Tally tally = new Tally();

  /** What is usual for it. That is no evidence, so it outlasts a pardon. */
  final Baseline baseline;

  /** Null unless the settings say where readings lie. */
  final @Nullable Injection injection;

  private final Court court;
  private final Radio radio;
  private final Amends amends = new Amends();
  private final Map<Peers, Peers.Member> memberships = new HashMap<>(3);
  private final List<Charge> charges = new ArrayList<>(0);
  private RequestFlood requests;
  private FalseRoutes routes;

  /** The tests of what it says in routing messages. */
  private Conduct[] tests;

  /**
   * The tests of what it relays. Null until it is handed something, as forged addresses never are.
   */
  private Conduct @Nullable [] dutyTests;

  /** The tests that take each packet that it sends or gets as an end; asking all costs too much. */
  private Conduct[] endTests;

  private Breaches breaches;
  private Verdict worst = Verdict.NORMAL;
  private OptionalLong alarm = OptionalLong.empty();
  private long shunnedUntilNanos = NEVER;
  private long pardonedNanos = NEVER;

  Dossier(Court court, Radio radio) {
    this.court = court;
    this.radio = radio;
    baseline = new Baseline(court);
    injection = court.settings.readings().map(layout -> new Injection(this, layout)).orElse(null);
    openTests();
  }

  private void openTests() {
    breaches = new Breaches(this);
    requests = new RequestFlood(this);
    routes = new FalseRoutes(this);
    endTests = new Conduct[] {requests, new DataFlood(this)};
    tests =
        new Conduct[] {
          routes, requests, new HelloFlood(this), new Spoofing(this), new Impersonation(this)
        };
    dutyTests = null;
  }

  private Conduct[] dutyTests() {
    if (dutyTests == null) {
      dutyTests =
          new Conduct[] {
            tally,
            new Dropping(this, routes),
            new StagedExcuses(this),
            routes,
            new Modification(this),
            new Misrouting(this),
            new Wormhole(this),
            requests,
          };
    }
    return dutyTests;
  }

  Court court() {
    return court;
  }

  Radio radio() {
    return radio;
  }

  List<Charge> charges() {
    return charges;
  }

  OptionalLong alarm() {
    return alarm;
  }

  Optional<Blindness> blindness() {
    return tally.blindness(radio.address(), Coverage.of(radio, court.network()));
  }

  /** Its one record among these peers, which remembers about this many trials. */
  Peers.Member among(Peers peers, double memory) {
    return memberships.computeIfAbsent(peers, unused -> peers.join(memory));
  }

  @Override
  public Amends amends() {
    return amends;
  }

  void behaved(Amends.Role role) {
    if (!court.network().isolated(radio, court.now())) {
      amends.behaved(role, court.now());
    }
  }

  @Override
  public void reprieve() {
    shunnedUntilNanos = worst == Verdict.MALICIOUS ? court.now() + SHUNNED : shunnedUntilNanos;
    charges.forEach(Charge::withdraw);
    charges.clear();
    worst = Verdict.NORMAL;
    alarm = OptionalLong.empty();
  }

  @Override
  public void pardon() {
    reprieve();
    pardonedNanos = court.now();
    radio.forgetLosses();
    openTests();
    if (injection != null) {
      injection.pardon();
    }
  }

  /** Takes a charge whose verdict has just risen. */
  void charge(Charge charge) {
    if (!charges.contains(charge)) {
      charges.add(charge);
    }
    if (charge.verdict().compareTo(worst) < 0) {
      worst = charge.verdict();
      alarm = worst == Verdict.MALICIOUS ? OptionalLong.of(court.now()) : alarm;
      court.listener.accept(Node.of(radio, court.network()).report());
    }
  }

  @Override
  public boolean incriminating() {
    return !charges.isEmpty();
  }

  @Override
  public void transmitted(Transmission frame, @Nullable Radio receiver) {
    behaved(Amends.Role.TRANSMITTING);
  }

  @Override
  public void settled(Duty duty) {
    if (duty.fate() == Duty.Fate.SENT) {
      behaved(Amends.Role.RELAYING);
    } else if (duty.handed().timeNanos() <= pardonedNanos
        || (duty.fate() == Duty.Fate.LOST && fromConvict(duty))) {
      return;
    }
    for (Conduct test : dutyTests()) {
      test.settled(duty);
    }
  }

  /** A convicted node may be under isolation, and its neighbours then discard its packets. */
  private boolean fromConvict(Duty duty) {
    return duty.upstream().conduct() instanceof Dossier sender
        && (sender.worst == Verdict.MALICIOUS || court.now() < sender.shunnedUntilNanos)
        && duty.upstream().equals(court.network().ownerOf(duty.source()));
  }

  @Override
  public void emerged(Duty duty, Radio entrance) {
    for (Conduct test : dutyTests()) {
      test.emerged(duty, entrance);
    }
  }

  @Override
  public void greeted(Address identity, double mostPerSecond, Transmission hello) {
    for (Conduct test : tests) {
      test.greeted(identity, mostPerSecond, hello);
    }
  }

  @Override
  public void clashed(Address identity, Radio rival, Transmission hello) {
    for (Conduct test : tests) {
      test.clashed(identity, rival, hello);
    }
  }

  @Override
  public void requested(Host target, Transmission request) {
    if (court.network().isolated(target.address(), court.now())) {
      return;
    }
    for (Conduct test : tests) {
      test.requested(target, request);
    }
  }

  @Override
  public void routed(RoutingProtocol.Style style, Transmission message) {
    requests.routed(style, message);
  }

  @Override
  public void answered(Host target) {
    for (Conduct test : tests) {
      test.answered(target);
    }
  }

  @Override
  public void claimed(Claim claim) {
    for (Conduct test : tests) {
      test.claimed(claim);
    }
  }

  @Override
  public void originated(Transmission packet) {
    for (Conduct test : endTests) {
      test.originated(packet);
    }
    if (injection != null) {
      injection.originated(packet);
    }
  }

  @Override
  public void adjoins(Radio other) {
    if (injection != null) {
      injection.adjoins(other);
    }
  }

  @Override
  public void received(Transmission packet) {
    for (Conduct test : endTests) {
      test.received(packet);
    }
  }

  @Override
  public void broke(Rule rule, Packet message, double honestChance, String detail) {
    breaches.broke(rule, message, honestChance, detail);
  }

  @Override
  public void kept(Rule rule) {
    breaches.kept(rule);
  }
}
