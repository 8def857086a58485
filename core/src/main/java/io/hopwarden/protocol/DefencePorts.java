package io.hopwarden.protocol;

/** The UDP ports of hopwarden's own defence. A message goes from and to the same one. */
public final class DefencePorts {
  /** Alerts, and lists of trusted nodes. */
  public static final int NOTICES = 6540;

  /** Challenges and responses. */
  public static final int ADMISSION = 6541;

  private DefencePorts() {}

  public static boolean carry(Transmission packet) {
    int port = packet.destinationPort;
    return (port == NOTICES || port == ADMISSION) && port == packet.sourcePort;
  }
}
