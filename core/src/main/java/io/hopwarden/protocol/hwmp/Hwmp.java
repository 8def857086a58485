package io.hopwarden.protocol.hwmp;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.Fields;
import io.hopwarden.protocol.RoutingFacts;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Transmission;
import java.nio.ByteBuffer;

/** Reads path requests, replies and errors (IEEE 802.11-2020, 9.4.2.111 to 9.4.2.114). */
public final class Hwmp implements RoutingProtocol {
  private static final int ROOT_ANNOUNCEMENT = 126;
  private static final int REQUEST = 130;
  private static final int REPLY = 131;
  private static final int ERROR = 132;

  private static final int EXTERNAL_ADDRESS = 0x40;
  private static final int UNKNOWN_SEQUENCE = 0x04;
  private static final int ADDRESS_LENGTH = 6;
  private static final int LIFETIME_AND_METRIC = 8;
  private static final int REASON_LENGTH = 2;

  /** Whether replies name the asking node first, as ns-3's do against the standard. */
  private boolean reversed;

  /** Whether a reply has shown which way round they are. */
  private boolean oriented;

  @Override
  public Style style() {
    return Style.ON_DEMAND;
  }

  @Override
  public boolean carries(Transmission frame) {
    return frame.protocol == Transmission.HWMP;
  }

  @Override
  public Control type(Transmission frame, ByteBuffer elements) {
    return switch (elements.limit() == 0 ? 0 : Byte.toUnsignedInt(elements.get(0))) {
      case REQUEST -> Control.REQUEST;
      case REPLY -> Control.REPLY;
      case ERROR -> Control.ERROR;
      case ROOT_ANNOUNCEMENT -> Control.UPDATE;
      default -> Control.OTHER;
    };
  }

  @Override
  public void read(Transmission frame, ByteBuffer elements, RoutingFacts facts) {
    int start = elements.arrayOffset();
    var all = new Fields(elements.array(), start, start + elements.limit());
    // Too little for an element is the FCS.
    while (all.left() > Integer.BYTES) {
      int id = all.u8();
      int length = all.u8();
      var in = new Fields(all.bytes, all.at(), all.at() + length);
      all.skip(length);
      if (all.overrun()) {
        if (id == ERROR) {
          facts.noRoute(Address.NONE, 0); // any destination may be among those that were cut off
        }
      } else if (id == REQUEST) {
        request(in, facts);
      } else if (id == REPLY) {
        reply(frame, in, facts);
      } else if (id == ERROR) {
        error(in, facts);
      }
    }
  }

  /** A request for several targets is one request. One for all builds a tree, and asks nothing. */
  private static void request(Fields in, RoutingFacts facts) {
    int flags = in.u8();
    int hops = in.u8();
    in.skip(1 + Integer.BYTES); // the TTL and the path discovery id
    Address origin = address(in);
    int issued = sequence(in, flags);
    in.skip(LIFETIME_AND_METRIC + 1); // and the count of targets
    boolean numbered = (in.u8() & UNKNOWN_SEQUENCE) == 0;
    Address target = address(in);
    int known = sequence(in, 0);
    if (!in.overrun()) {
      facts.issued(origin, issued);
      if (!target.isGroup()) {
        if (numbered) {
          facts.repeated(target, known);
        }
        facts.request(origin, target, hops);
      }
    }
  }

  private void reply(Transmission frame, Fields in, RoutingFacts facts) {
    int flags = in.u8();
    int hops = in.u8();
    in.skip(1);
    Address first = address(in);
    int firstSequence = sequence(in, flags);
    in.skip(LIFETIME_AND_METRIC);
    Address second = address(in);
    int secondSequence = sequence(in, 0);
    if (in.overrun()) {
      return;
    }
    // A reply goes from the target and to the node that asked, never the other way.
    boolean forwards = first.equals(frame.sender) || second.equals(frame.receiver);
    if (forwards != (second.equals(frame.sender) || first.equals(frame.receiver))) {
      oriented = true;
      reversed = !forwards;
    }
    if (oriented) {
      Address target = reversed ? second : first;
      int freshness = reversed ? secondSequence : firstSequence;
      if (target.equals(frame.sender)) {
        facts.issued(target, freshness);
      }
      facts.reply(reversed ? first : second, target, freshness, hops);
    }
  }

  private static void error(Fields in, RoutingFacts facts) {
    in.skip(1);
    for (int count = in.u8(); count > 0; count--) {
      int flags = in.u8();
      Address destination = address(in);
      int freshness = sequence(in, flags);
      in.skip(REASON_LENGTH);
      if (!in.overrun()) {
        facts.voided(destination, freshness);
        facts.noRoute(destination, Address.Kind.MAC.bits);
      }
    }
  }

  private static Address address(Fields in) {
    return Address.mac(in.number(ADDRESS_LENGTH));
  }

  /** Reads a sequence number, and skips the external address that the flags may put after it. */
  private static int sequence(Fields in, int flags) {
    int sequence = (int) in.littleEndian(Integer.BYTES);
    in.skip((flags & EXTERNAL_ADDRESS) != 0 ? ADDRESS_LENGTH : 0);
    return sequence;
  }
}
