package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.NEVER;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Transmission;
import java.util.Map;

/** What a router is set up to do: it closes ports, limits sizes, and puts traffic into tunnels. */
final class Policy {
  private static final int MOST = 256;
  private static final long RECENT = 10 * SECOND;
  private static final long WRAPPING = 20 * MILLISECOND;

  /** A tunnel carries the packet's own IP header as well. */
  private static final int LEAST_OVERHEAD = 20;

  /** Any link carries this: IPv6's least MTU of 1280 bytes, less the IP and TCP headers. */
  private static final int SAFE_PAYLOAD = 1200;

  private final Map<Integer, Boolean> openServices = new Capped<>(MOST);

  private int latestService = -1;

  /** When it was last handed a packet that it lost, though it has let the like through. */
  private long faithlessNanos = NEVER;

  void passed(Duty duty) {
    if (duty.handed.service != latestService) {
      latestService = duty.handed.service;
      openServices.put(latestService, true);
    }
    duty.lane.largestPayload = Math.max(duty.lane.largestPayload, duty.handed.payloadLength);
    duty.relay.lane(duty.source()).carriedNanos = duty.handed.timeNanos;
  }

  /** Notes a loss that has no excuse. */
  void lost(Duty duty) {
    faithlessNanos = mayBar(duty) ? faithlessNanos : duty.handed.timeNanos;
  }

  /** Whether it has let packets through, but none of this service, or none so large that way. */
  boolean mayBar(Duty duty) {
    return !openServices.isEmpty()
        && (!openServices.containsKey(duty.handed.service)
            || duty.handed.payloadLength > Math.max(SAFE_PAYLOAD, duty.lane.largestPayload));
  }

  /**
   * Whether it may bar such packets, and nothing shows that it has ceased to serve their source.
   */
  boolean filters(Duty lost) {
    Lane source = lost.relay.lanes.get(lost.source());
    return source != null
        && (lost.handed.timeNanos - source.carriedNanos < RECENT
            || source.carriedNanos > faithlessNanos)
        && mayBar(lost);
  }

  /** A packet of the relay's own that follows a handover at once, and is larger, may hold it. */
  static void originated(Radio relay, Transmission packet) {
    Duty duty = relay.duties.peekLast();
    if (duty != null
        && !packet.refusedDestination.known()
        && packet.timeNanos - duty.handed.timeNanos < WRAPPING
        && packet.payloadLength >= duty.handed.payloadLength + LEAST_OVERHEAD) {
      duty.wrapped = true;
    }
  }
}
