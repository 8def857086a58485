package io.hopwarden.sim.attack;

import io.hopwarden.scenario.Attacker;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.attack.Attack.Part;
import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.node.Host;
import io.hopwarden.sim.packet.Frame;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Packet;
import io.hopwarden.sim.radio.Radio;
import io.hopwarden.sim.radio.Signal;
import io.hopwarden.truth.Truth;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The attacks of one run. As a monitor of the radios that capture, it counts the acts they show.
 */
public final class Attacks implements Radio.Monitor {
  private final Int2ObjectOpenHashMap<Attack> byNode = new Int2ObjectOpenHashMap<>();

  public Attacks(Scenario scenario, List<Role> roles, Agenda agenda, List<Host> hosts) {
    for (Role role : roles) {
      Host host = hosts.get(role.node());
      Host partner = hosts.get(role.partner());
      arm(create(new Part(scenario, role.plan(), agenda, host, partner)));
      if (role.partner() != role.node()) {
        var second = new Part(scenario, role.plan(), agenda, partner, host);
        arm(
            role.plan().kind() == Attacker.Kind.BLACKHOLE
                ? new Accomplice(second)
                : create(second));
      }
    }
  }

  private static Attack create(Part part) {
    return switch (part.plan().kind()) {
      case BLACKHOLE -> new Blackhole(part);
      case GREYHOLE -> new Greyhole(part);
      case RREQ_FLOOD -> new RequestFlood(part);
      case HELLO_FLOOD -> new HelloFlood(part);
      case DATA_FLOOD -> new DataFlood(part);
      case MODIFICATION -> new Modification(part);
      case MISROUTING -> new Misrouting(part);
      case WORMHOLE -> new Wormhole(part);
      case SPOOFING -> new Spoofing(part);
      case SINKHOLE -> new Sinkhole(part);
      case INJECTION -> new Injection(part);
    };
  }

  private void arm(Attack attack) {
    byNode.put(attack.host.index, attack);
    attack.agenda.at(
        Agenda.nanos(attack.plan.startSeconds()),
        () -> {
          attack.host.radio.amplify(attack.plan.power());
          attack.host.behaviour = attack;
          attack.begin();
        });
  }

  /** The truth about a node, if it attacks. */
  public Optional<Truth.Node> truth(int node, Map<String, Long> innocentLosses) {
    return Optional.ofNullable(byNode.get(node))
        .map(
            attack ->
                new Truth.Node(
                    Hosts.ip(node).toString(),
                    Hosts.mac(node).toString(),
                    attack.label,
                    attack.plan.startSeconds(),
                    attack.acts.firstSeconds(),
                    attack.acts.count(),
                    attack.acts.countCaptured(),
                    attack.acts.scored(),
                    attack.plan.kind().word(),
                    attack.aliases().stream().map(name -> Hosts.ip(name).toString()).toList(),
                    innocentLosses));
  }

  @Override
  public void sent(Signal signal) {
    note(signal.frame, signal.frame.transmitter);
    note(signal.frame, signal.frame.receiver);
  }

  @Override
  public void received(Signal signal, double milliwatts) {
    sent(signal);
    Attack sender = byNode.get(signal.frame.transmitter);
    if (sender != null && signal.frame.payload != null) {
      sender.acts.framesHeard++;
    }
  }

  private void note(Frame frame, int end) {
    Attack attack = byNode.get(end);
    if (attack != null && frame.payload instanceof Packet packet) {
      attack.acts.captured.add(packet.serial());
    }
  }
}
