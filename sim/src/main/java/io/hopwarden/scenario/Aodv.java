package io.hopwarden.scenario;

/** The routing protocol's parameters, with the names and defaults of RFC 3561, section 10. */
public record Aodv(
    boolean hello,
    double helloIntervalSeconds,
    int allowedHelloLoss,
    double activeRouteTimeoutSeconds,
    boolean expandingRing,
    boolean gratuitous,
    boolean destinationOnly,
    int netDiameter,
    int rreqRetries,
    int rreqRatelimit,
    Dialect dialect) {

  /** Whether nodes keep to the RFC, or depart from it where ns-3 does. */
  public enum Dialect {
    RFC,
    NS3
  }

  static Aodv read(Section aodv) {
    return new Aodv(
        aodv.flag("hello", true),
        aodv.number("hello_interval_s", 1, 0.05, 600),
        aodv.integer("allowed_hello_loss", 2, 1, 100),
        aodv.number("active_route_timeout_s", 3, 0.1, 3600),
        aodv.flag("expanding_ring", true),
        aodv.flag("gratuitous", true),
        aodv.flag("destination_only", false),
        aodv.integer("net_diameter", 35, 1, 255),
        aodv.integer("rreq_retries", 2, 0, 16),
        aodv.integer("rreq_ratelimit", 10, 1, 1000),
        aodv.choice("dialect", Dialect.RFC));
  }
}
