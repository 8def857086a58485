package io.hopwarden.sim.aodv;

import static io.hopwarden.protocol.Time.MILLISECOND;

/**
 * The parameters of RFC 3561, section 10. Times are in nanoseconds.
 *
 * @param ns3 whether to depart from the RFCs where ns-3.37 does. docs/simulator.md lists the places
 */
public record Parameters(
    boolean hello,
    long helloInterval,
    int allowedHelloLoss,
    long activeRouteTimeout,
    boolean expandingRing,
    boolean gratuitous,
    boolean destinationOnly,
    int netDiameter,
    int rreqRetries,
    int rreqRateLimit,
    boolean ns3) {
  static final long NODE_TRAVERSAL_TIME = 40 * MILLISECOND;
  static final long NEXT_HOP_WAIT = NODE_TRAVERSAL_TIME + 10 * MILLISECOND;
  static final int RERR_RATELIMIT = 10;
  static final int TTL_START = 1;
  static final int TTL_INCREMENT = 2;
  static final int TTL_THRESHOLD = 7;

  private static final int TIMEOUT_BUFFER = 2;
  private static final int K = 5;

  public long helloLifetime() {
    return allowedHelloLoss * helloInterval;
  }

  /** The RFC asks for at least twice PATH_DISCOVERY_TIME. */
  public long myRouteTimeout() {
    return 2 * Math.max(2 * netTraversalTime(), activeRouteTimeout);
  }

  long netTraversalTime() {
    return 2 * NODE_TRAVERSAL_TIME * netDiameter;
  }

  long ringTraversalTime(int ttl) {
    return 2 * NODE_TRAVERSAL_TIME * (ttl + TIMEOUT_BUFFER);
  }

  long blacklistTimeout() {
    return rreqRetries * netTraversalTime();
  }

  long deletePeriod() {
    return K * Math.max(activeRouteTimeout, helloInterval);
  }
}
