package io.hopwarden.observe;

import io.hopwarden.protocol.Address;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each vantage point can overhear, for links whose frames are not numbered. A capture on a
 * router or a switch port holds that router's traffic alone: its unicast frames form a star.
 */
final class Vantages {
  /** A switch floods a few frames of others while it learns. */
  private static final double STAR_SHARE = 0.9;

  /** Above this share of copies, a file is several captures merged. */
  private static final double MERGED_SHARE = 0.01;

  /** Above this share of packets from nowhere, a relay has a link that we don't hear. */
  private static final double HIDDEN_LINK_SHARE = 0.1;

  private static final long ALL = -1;

  private static final class Vantage {
    long frames;
    long echoes;
    long unicasts;
    @Nullable Radio busiest;
    long busiestCount;
    long secondCount;

    boolean star() {
      return busiestCount >= STAR_SHARE * unicasts;
    }

    boolean merged() {
      return echoes > MERGED_SHARE * frames;
    }

    boolean centredOn(Radio radio) {
      return radio == busiest && star() && secondCount < busiestCount;
    }
  }

  private final List<Vantage> vantages = new ArrayList<>();
  private final Network network;

  /** By a vantage point's bit, those that have heard a frame with it since the record broke. */
  private final long[] fellows = new long[Long.SIZE];

  Vantages(Network network) {
    this.network = network;
  }

  void heard(int index, Radio sender, @Nullable Radio receiver, boolean echo) {
    while (vantages.size() <= index) {
      vantages.add(new Vantage());
    }
    Vantage vantage = vantages.get(index);
    vantage.frames++;
    vantage.echoes += echo ? 1 : 0;
    count(index, sender, receiver == null ? 0 : 1);
    if (receiver != null) {
      vantage.unicasts++;
      count(index, receiver, 1);
      long hello = Math.max(sender.hearing.helloIntervalNanos, receiver.hearing.helloIntervalNanos);
      sender.hearing.partners.heard(index, receiver, hello, network.now);
      receiver.hearing.partners.heard(index, sender, hello, network.now);
    }
  }

  private void count(int index, Radio radio, int unicasts) {
    long count = radio.heardBy.get(index) + unicasts;
    radio.heardBy.put(index, count);
    Vantage vantage = vantages.get(index);
    if (radio != vantage.busiest) {
      vantage.secondCount = Math.max(vantage.secondCount, Math.min(count, vantage.busiestCount));
    }
    if (count > vantage.busiestCount) {
      vantage.busiest = radio;
      vantage.busiestCount = count;
    }
  }

  /** Whether we would hear this radio send a packet to any of its neighbours. */
  boolean overhear(Radio relay) {
    return overhear(relay, ALL);
  }

  /** Notes that the vantage points with these bits have all heard one frame. */
  void shared(long bits) {
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      fellows[Long.numberOfTrailingZeros(rest)] |= bits;
    }
  }

  /** Any of them may have died or changed its clock. */
  void interrupt() {
    Arrays.fill(fellows, 0);
  }

  /**
   * Whether only strangers to this vantage point would hear the relay send on what it was handed
   * there. Nothing shows that they are listening, or on the same clock.
   */
  boolean leftToStrangers(int index, Radio relay) {
    long witnesses = fellows[index % Long.SIZE] | 1L << index;
    if (vantages.size() == 1 || overhear(relay, witnesses)) {
      return false;
    }
    int partners = relay.hearing.partners.overheardBy;
    return (partners >= 0 && (witnesses >>> partners & 1) == 0) || overhear(relay);
  }

  private boolean overhear(Radio relay, long witnesses) {
    if (relay.hearing.exact() || isCentre(relay, witnesses)) {
      return true;
    }
    if (relay.unexplained.value() > HIDDEN_LINK_SHARE + relay.hearing.missed.value()) {
      return false;
    }
    List<@Nullable Radio> neighbours = neighbours(relay);
    for (int index : relay.heardBy.keySet()) {
      Vantage vantage = vantages.get(index);
      if (!vantage.star()
          && !vantage.merged()
          && (witnesses >>> index & 1) != 0
          && neighbours.stream().allMatch(neighbour -> hears(index, neighbour))) {
        return true;
      }
    }
    return surround(relay, witnesses);
  }

  /** Whether we hear what it sends on this link, though it may have others. */
  boolean overhearPartners(Radio relay) {
    int index = relay.hearing.partners.overheardBy;
    return index >= 0 && !vantages.get(index).merged();
  }

  /** Whether the link to each neighbour that this radio names has a capture at one end. */
  boolean surround(Radio radio) {
    return surround(radio, ALL);
  }

  private boolean surround(Radio radio, long witnesses) {
    return !radio.neighbours.isEmpty()
        && neighbours(radio).stream()
            .allMatch(
                neighbour -> isCentre(neighbour, witnesses) || onLink(radio, neighbour, witnesses));
  }

  /**
   * A capture in which only two radios talk may be either one's, and holds their link in both
   * cases. Once they fall silent there, they may have taken another link. A radio that names one
   * neighbour may be naming only the router that captured it.
   */
  private boolean onLink(Radio radio, @Nullable Radio neighbour, long witnesses) {
    if (neighbour == null || neighbours(radio).stream().allMatch(other -> other == neighbour)) {
      return false;
    }
    long lately = network.now - radio.hearing.helloIntervalNanos;
    for (int index = 0; index < vantages.size(); index++) {
      Vantage vantage = vantages.get(index);
      if ((witnesses >>> index & 1) != 0
          && vantage.secondCount == vantage.unicasts
          && radio.hearing.partners.stillHeard(index, neighbour, lately)) {
        return true;
      }
    }
    return false;
  }

  private List<@Nullable Radio> neighbours(Radio radio) {
    List<@Nullable Radio> neighbours = new ArrayList<>();
    for (Address neighbour : radio.neighbours.keySet()) {
      neighbours.add(network.ownerOf(neighbour));
    }
    return neighbours;
  }

  /** The vantage points that are this radio's own capture, as bits. */
  long centredOn(@Nullable Radio radio) {
    long bits = 0;
    if (radio != null) {
      for (int index : radio.heardBy.keySet()) {
        bits |= vantages.get(index).centredOn(radio) ? 1L << index : 0;
      }
    }
    return bits;
  }

  private boolean isCentre(@Nullable Radio radio, long witnesses) {
    return (centredOn(radio) & witnesses) != 0;
  }

  private static boolean hears(int index, @Nullable Radio radio) {
    return radio != null && radio.heardBy.containsKey(index);
  }
}
