package io.hopwarden.scene;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.join;
import static io.hopwarden.scene.Datagram.EVERYONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * An RPL network on 802.15.4 with node 1 as its root. Each node hears its parent and its children,
 * paces its DIOs by Trickle, and sends a reading and a DAO every minute.
 */
public final class RplTree extends Air {
  private static final int MOST_DOUBLINGS = 8;

  /** How often each frame goes on the air, as under a duty-cycled MAC. */
  public int repeats = 1;

  public double hopSeconds = 0.05;
  public boolean acknowledges = true;

  /** Whether the root answers a higher version with a global repair, as Contiki's does. */
  public boolean rootOutbids = true;

  /** Whether data carries the mark of a loop. */
  public boolean rankErrors;

  /** Whether data takes two fragments, and whether the second then goes unacknowledged. */
  public boolean fragments;

  public boolean losesFragments;

  private final List<Mote> motes = new ArrayList<>();
  private final boolean storing;
  private final Random random = new Random(1);

  /** Takes the parents of nodes 2, 3 and so on. */
  public RplTree(boolean storing, int... parents) {
    super(Link.LOW_POWER);
    this.storing = storing;
    motes.add(new Mote(1, 0));
    at(0, () -> reset(mote(1)));
    for (int parent : parents) {
      var mote = new Mote(motes.size() + 1, parent);
      motes.add(mote);
      double joins = 5 * depth(mote) + random.nextDouble();
      at(joins, () -> reset(mote));
      every(60, joins + 4, () -> whileReporting(mote, this::register));
      every(60, joins + 10 + 40 * random.nextDouble(), () -> whileReporting(mote, this::report));
    }
  }

  public Mote mote(int number) {
    return motes.get(number - 1);
  }

  public void solicit(int node) {
    transmit(mote(node), EVERYONE, RplMessages.dis(), false, true);
    neighbours(mote(node)).forEach(this::reset);
  }

  public void advertise(int node) {
    Mote mote = mote(node);
    if (mote.parent != 0 && mote(mote.parent).advertisedRank < 0) {
      return;
    }
    int rank = mote.advertises.applyAsInt(rank(mote));
    mote.advertisedRank = rank;
    int version = mote.forgesVersions ? next(mote.version) : mote.version;
    transmit(
        mote, EVERYONE, RplMessages.dio(version, rank, mote.intervalMin, storing), false, true);
    for (Mote neighbour : neighbours(mote)) {
      int ahead = (version - neighbour.version) & 0x7f;
      if (ahead > 0 && ahead < 16 && (neighbour.parent != 0 || rootOutbids)) {
        neighbour.version = neighbour.parent == 0 ? next(version) : version;
        reset(neighbour);
      }
    }
  }

  public void globalRepair() {
    mote(1).version = next(mote(1).version);
    reset(mote(1));
  }

  /** The root starts again from the first version, and from another frame number. */
  public void rebootRoot() {
    mote(1).version = new Mote(1, 0).version;
    mote(1).sequence = random.nextInt(256);
    reset(mote(1));
  }

  private static int next(int version) {
    return version == 127 ? 0 : (version + 1) & 0xff;
  }

  private int depth(Mote mote) {
    return mote.parent == 0 ? 0 : 1 + depth(mote(mote.parent));
  }

  private int rank(Mote mote) {
    Mote parent = mote.parent == 0 ? null : mote(mote.parent);
    return RplMessages.HOP_RANK + (parent == null ? 0 : parent.advertisedRank);
  }

  private List<Mote> neighbours(Mote mote) {
    return motes.stream()
        .filter(one -> one.parent == mote.number || one.number == mote.parent)
        .toList();
  }

  private void reset(Mote mote) {
    if (mote.doublings > 0) {
      mote.doublings = 0;
      trickle(mote, ++mote.timer);
    }
  }

  private void trickle(Mote mote, int timer) {
    double interval = (1 << (mote.intervalMin + mote.doublings)) / 1000.0;
    at(
        now() + interval * (1 + random.nextDouble()) / 2,
        () -> {
          if (timer == mote.timer && !mote.detached) {
            advertise(mote.number);
          }
        });
    at(
        now() + interval,
        () -> {
          if (timer == mote.timer) {
            mote.doublings = Math.min(MOST_DOUBLINGS, mote.doublings + 1);
            trickle(mote, timer);
          }
        });
  }

  private static void whileReporting(Mote mote, Consumer<Mote> action) {
    if (mote.reports) {
      action.accept(mote);
    }
  }

  private void register(Mote source) {
    int count = (int) (now() / 60);
    sendUp(
        source,
        64,
        false,
        hops ->
            storing
                ? RplMessages.storingDao(source.number, count)
                : RplMessages.dao(source.number, source.parent, count, hops));
  }

  private void report(Mote source) {
    int count = (int) (now() / 60);
    sendUp(source, 64, true, hops -> RplMessages.data(source.number, count, hops, rankErrors));
  }

  private void sendUp(Mote mote, int hopLimit, boolean data, IntFunction<byte[]> packet) {
    if (mote.parent == 0 || mote.detached) {
      return;
    }
    byte[] bytes = packet.apply(hopLimit);
    if (data && fragments) {
      byte[] rest = join(hex("e048 0007 08"), new byte[8]);
      transmit(mote, mote.parent, join(hex("c048 0007"), bytes), mote.brief, true);
      transmit(mote, mote.parent, rest, mote.brief, !losesFragments);
    } else {
      transmit(mote, mote.parent, bytes, data && mote.brief, true);
    }
    Mote parent = mote(mote.parent);
    if (random.nextDouble() >= (data ? parent.dropsData : parent.dropsDaos)) {
      at(now() + hopSeconds, () -> sendUp(parent, hopLimit - 1, data, packet));
    }
  }

  /** Sends a link-local packet from the node's short address, which shows whose that is. */
  public void introduce(int node) {
    transmit(mote(node), EVERYONE, hex("7b1b 3b %016x 01".formatted(node)), true, true);
  }

  /** Sends two empty frames, of which the second was queued first. */
  public void keepAliveOutOfOrder(int node) {
    Mote mote = mote(node);
    for (int step : new int[] {1, -2}) {
      mote.sequence += step;
      transmit(mote, mote.parent, new byte[0], false, true);
    }
    mote.sequence++;
  }

  private void transmit(Mote mote, int to, byte[] packet, boolean brief, boolean received) {
    int sequence = mote.sequence++ & 0xff;
    int control = 0x1041 | (to == EVERYONE ? 0x0800 : 0x0c20) | (brief ? 0x8000 : 0xc000);
    String header =
        "%04x %02x cdab".formatted(Character.reverseBytes((char) control) + 0, sequence)
            + (to == EVERYONE ? "ffff" : "%02x00000000000002".formatted(to))
            + (brief ? "%02x00" : "%02x00000000000002").formatted(mote.number);
    for (int copy = 0; copy < repeats; copy++) {
      emit(mote.number, to, join(hex(header), packet));
    }
    if (to != EVERYONE && acknowledges && received) {
      emit(to, mote.number, hex("0200 %02x".formatted(sequence)));
    }
  }
}
