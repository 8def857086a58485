package io.hopwarden.observe;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.Transmission;
import java.util.Map;

/** What a router does to packets on purpose: it closes ports, and puts traffic into tunnels. */
final class Policy {
  private static final int MOST = 256;
  private static final long RECENT = 10 * SECOND;
  private static final long WRAPPING = 20 * MILLISECOND;

  /** A tunnel carries the packet's own IP header as well. */
  private static final int LEAST_OVERHEAD = 20;

  private final Map<Integer, Boolean> openServices = new Capped<>(MOST);

  private int latestService = -1;

  void passed(Duty duty) {
    if (duty.handed.service != latestService) {
      latestService = duty.handed.service;
      openServices.put(latestService, true);
    }
    duty.relay.lane(duty.source()).carriedNanos = duty.handed.timeNanos;
  }

  /** Whether it carries this source's other packets, and has never let this service through. */
  boolean filters(Duty lost) {
    Lane source = lost.relay.lanes.get(lost.source());
    return source != null
        && lost.handed.timeNanos - source.carriedNanos < RECENT
        && !openServices.containsKey(lost.handed.service);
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
