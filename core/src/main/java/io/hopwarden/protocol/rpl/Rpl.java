package io.hopwarden.protocol.rpl;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.Earshot;
import io.hopwarden.protocol.RoutingFacts;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Transmission;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** Follows each node's place in its DODAG, and puts its messages to the rules. */
public final class Rpl implements RoutingProtocol {
  private static final int TYPE = 155;
  private static final int DIS = 0;
  private static final int DIO = 1;
  private static final int DAO = 2;

  /** Past this many nodes or DODAGs, all are learnt anew. */
  private static final int MOST_MEMBERS = 10_000;

  private static final int MOST_DODAGS = 256;

  private final Earshot earshot;
  private final Map<Address, Member> members = new HashMap<>();
  private final Map<Dodag.Name, Dodag> dodags = new HashMap<>();
  private final Ranks ranks;
  private final Floods floods;

  public Rpl(Earshot earshot) {
    this.earshot = earshot;
    ranks = new Ranks(earshot);
    floods = new Floods(earshot);
  }

  @Override
  public Style style() {
    return Style.TREE;
  }

  @Override
  public boolean carries(Transmission packet) {
    return packet.icmpType >> Byte.SIZE == TYPE;
  }

  @Override
  public boolean travels(Transmission packet) {
    return packet.destination.isRoutable();
  }

  @Override
  public Control type(Transmission packet, ByteBuffer message) {
    return switch (packet.icmpType & 0xff) {
      case DIS -> Control.REQUEST;
      case DIO -> Control.HELLO;
      case DAO -> Control.UPDATE;
      default -> Control.OTHER;
    };
  }

  @Override
  public void read(Transmission packet, ByteBuffer message, RoutingFacts facts) {
    int code = packet.icmpType & 0xff;
    if (!packet.sender.known() || (code != DAO && travels(packet))) {
      return;
    }
    Member sender = member(packet.sender);
    if (!travels(packet) && packet.source.known()) {
      facts.address(packet.source);
    }
    if (code == DIS) {
      floods.solicited(sender, packet, facts);
      facts.attached(false);
    } else if (code == DIO && message.limit() >= Dio.LENGTH) {
      advertised(sender, Dio.read(message), packet, facts);
    } else if (code == DAO && message.limit() >= Dao.LENGTH && packet.receiver.known()) {
      registered(sender, Dao.read(message), packet, facts);
    }
  }

  /** A packet for the root shows its sender's parent. */
  @Override
  public void overhear(Transmission packet) {
    Member sender = members.get(earshot.node(packet.sender));
    Place place = sender == null ? null : sender.place;
    if (sender != null
        && place != null
        && place != place.dodag.root
        && packet.receiver.known()
        && !packet.receiver.isGroup()
        && packet.destination.low() == place.dodag.name.id().low()) {
      sender.attachedNanos = packet.timeNanos;
      place.join();
      ranks.sentUp(place, member(packet.receiver).place);
    }
  }

  private void advertised(Member sender, Dio dio, Transmission packet, RoutingFacts facts) {
    Place place = sender.place;
    if (place == null || !place.dodag.name.equals(dio.dodag())) {
      place = new Place(sender.node, dodags.computeIfAbsent(dio.dodag(), Dodag::new));
      sender.place = place;
    }
    Dodag dodag = place.dodag;
    long now = packet.timeNanos;
    place.configure(dio);
    if (dio.version() != place.version && place.version != Transmission.UNKNOWN) {
      facts.attached(false); // it has given up its parents, to choose anew
    }
    ranks.advertised(place, dio.rank(), now, facts);
    if (dodag.versions.advertised(place, dio.version(), facts, earshot)) {
      floods.reset();
    }
    if (packet.destination.isGroup()) {
      floods.advertised(sender, place, now, facts);
    }
    place.advertisedNanos = now;
    boolean attached = dio.rank() != Dio.INFINITE_RANK;
    sender.attachedNanos = attached ? now : Member.DETACHED;
    if (place == dodag.root) {
      facts.root(dodag.name.id());
    } else {
      // A root may choose a higher rank than the RFC gives it.
      facts.attached(attached && place.joined && (dodag.root != null || place.sentUp));
    }
  }

  /** A DAO without a lifetime withdraws routes, and goes to a former parent. */
  private void registered(Member sender, Dao dao, Transmission packet, RoutingFacts facts) {
    if (dao.withdraws() || packet.receiver.isGroup()) {
      return;
    }
    facts.attached(true);
    sender.attachedNanos = packet.timeNanos;
    Place place = sender.place;
    Place parent = member(packet.receiver).place;
    boolean inInstance = place != null && place.dodag.name.instance() == dao.instance();
    boolean owed = inInstance && place != null && parent != null && place.isBelow(parent);
    for (Address target : dao.targets()) {
      if (earshot.node(target).equals(sender.node)) {
        facts.address(target);
      }
      if (!travels(packet)) {
        facts.passUp(target, owed);
      }
      if (parent != null && target.known()) {
        parent.dodag.versions.expect(target);
      }
    }
    if (packet.payloadCaptured < packet.payloadLength) {
      facts.passUp(Address.NONE, false);
    }
    if (place != null && inInstance) {
      place.join();
      ranks.sentUp(place, parent);
    }
  }

  private Member member(Address link) {
    if (members.size() >= MOST_MEMBERS || dodags.size() >= MOST_DODAGS) {
      members.clear();
      dodags.clear();
    }
    Address node = earshot.node(link);
    return members.computeIfAbsent(node.known() ? node : link, Member::new);
  }
}
