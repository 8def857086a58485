package io.hopwarden.view;

import io.hopwarden.observe.Capped;
import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Observer;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.Transmission.Kind;
import java.util.List;
import java.util.Map;

/** Learns the links from unicast frames, and from the neighbours that routing messages name. */
final class Links {
  /** Past this, those that were heard longest ago are forgotten. */
  static final int MOST = 30_000;

  /** Routing messages cost a second reading, so after so many broadcasts only a share is read. */
  private static final int ALL_READ = 50_000;

  /** A prime, so as not to fall in step with the nodes' turns. */
  private static final int READ_EVERY = 61;

  /** More than are drawn. Past this the reading stops, which bounds its memory. */
  private static final int MOST_RADIOS = 2000;

  private record Ends(Address one, Address other) {}

  private static final class Use {
    final long firstNanos;
    long lastNanos;
    long frames;

    Use(long firstNanos) {
      this.firstNanos = firstNanos;
    }
  }

  private final Map<Ends, Use> uses = new Capped<>(MOST);
  private final Observer routing = Observer.withoutDuties(this::neighbours);
  private long broadcasts;
  private long nowNanos;

  void accept(Transmission heard) {
    if ((heard.kind != Kind.PACKET && heard.kind != Kind.ENCRYPTED)
        || !heard.sender.known()
        || !heard.receiver.known()) {
      return;
    }
    nowNanos = heard.timeNanos;
    if (!heard.receiver.isGroup()) {
      use(heard.sender, heard.receiver).frames++;
    } else if ((++broadcasts <= ALL_READ || broadcasts % READ_EVERY == 0)
        && routing.network().radios().size() < MOST_RADIOS) {
      routing.accept(heard);
    }
  }

  List<Link> list() {
    return uses.entrySet().stream().map(each -> link(each.getKey(), each.getValue())).toList();
  }

  private static Link link(Ends ends, Use use) {
    return new Link(ends.one, ends.other, use.frames, use.firstNanos, use.lastNanos);
  }

  private Conduct neighbours(Radio radio) {
    return new Conduct() {
      @Override
      public void adjoins(Radio other) {
        use(radio.address(), other.address());
      }
    };
  }

  private Use use(Address one, Address other) {
    Ends ends = one.compareTo(other) < 0 ? new Ends(one, other) : new Ends(other, one);
    Use use = uses.get(ends);
    if (use == null) {
      use = new Use(nowNanos);
      uses.put(ends, use);
    }
    use.lastNanos = nowNanos;
    return use;
  }
}
