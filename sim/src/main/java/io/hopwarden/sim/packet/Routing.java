package io.hopwarden.sim.packet;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.sim.packet.Hosts.ipBits;

import io.hopwarden.protocol.Control;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;

/** The messages of AODV (RFC 3561, section 5). */
public sealed interface Routing extends Message {
  /** Stands for a destination sequence number that is not known. */
  int UNKNOWN = -1;

  @Override
  default int port() {
    return 654;
  }

  Control type();

  /**
   * What all copies of one route request share.
   *
   * @param handled the nodes that have dealt with it. Kept here, it is forgotten with the last copy
   */
  record Search(
      int origin,
      int originSequence,
      int id,
      int destination,
      boolean gratuitous,
      boolean destinationOnly,
      BitSet handled) {
    /** Whether this node meets the request for the first time. */
    public boolean firstAt(int node) {
      boolean first = !handled.get(node);
      handled.set(node);
      return first;
    }
  }

  /** A RREQ. */
  record Request(Search search, int sequence, int hops) implements Routing {
    private static final int GRATUITOUS = 0x20;
    private static final int DESTINATION_ONLY = 0x10;
    private static final int UNKNOWN_SEQUENCE = 0x08;

    @Override
    public Control type() {
      return Control.REQUEST;
    }

    @Override
    public int length() {
      return 24;
    }

    @Override
    public void write(ByteBuffer out) {
      int flags =
          (search.gratuitous ? GRATUITOUS : 0)
              | (search.destinationOnly ? DESTINATION_ONLY : 0)
              | (sequence == UNKNOWN ? UNKNOWN_SEQUENCE : 0);
      header(out, 1, flags, hops).putInt(search.id);
      out.putInt(ipBits(search.destination)).putInt(Math.max(sequence, 0));
      out.putInt(ipBits(search.origin)).putInt(search.originSequence);
    }
  }

  /** A RREP, or a HELLO, which is one that names its sender twice. */
  record Reply(
      int destination, int sequence, int origin, int hops, long lifetimeNanos, boolean wantsAck)
      implements Routing {
    private static final int ACK_REQUIRED = 0x40;

    public boolean isHello() {
      return destination == origin;
    }

    @Override
    public Control type() {
      return isHello() ? Control.HELLO : Control.REPLY;
    }

    @Override
    public int length() {
      return 20;
    }

    @Override
    public void write(ByteBuffer out) {
      header(out, 2, wantsAck ? ACK_REQUIRED : 0, hops);
      out.putInt(ipBits(destination)).putInt(sequence).putInt(ipBits(origin));
      out.putInt((int) (lifetimeNanos / MILLISECOND));
    }
  }

  /** One entry of a RERR. */
  record Unreachable(int destination, int sequence) {}

  /** A RERR. */
  record RouteError(List<Unreachable> lost) implements Routing {
    /** As many as fit an Ethernet-sized packet. */
    public static final int MOST_ENTRIES = 183;

    @Override
    public Control type() {
      return Control.ERROR;
    }

    @Override
    public int length() {
      return 4 + 8 * lost.size();
    }

    @Override
    public void write(ByteBuffer out) {
      header(out, 3, 0, lost.size());
      for (Unreachable entry : lost) {
        out.putInt(ipBits(entry.destination)).putInt(Math.max(entry.sequence, 0));
      }
    }
  }

  /** A RREP-ACK. */
  record ReplyAck() implements Routing {
    @Override
    public Control type() {
      return Control.OTHER;
    }

    @Override
    public int length() {
      return 2;
    }

    @Override
    public void write(ByteBuffer out) {
      out.put((byte) 4).put((byte) 0);
    }
  }

  private static ByteBuffer header(ByteBuffer out, int type, int flags, int count) {
    return out.put((byte) type).put((byte) flags).put((byte) 0).put((byte) count);
  }
}
