package io.hopwarden.observe;

import io.hopwarden.protocol.Address;

/**
 * How well one radio was heard.
 *
 * @param frames how many transmissions of its own were heard
 * @param missedFrames how many others we know that we missed
 * @param missed the share of them that we know we missed lately
 * @param overheard whether we would hear it send a packet to any neighbour
 * @param unexplained the share of what it relays that we did not hear being handed to it
 * @param inMesh whether it routes or sends packets, in a network where packets are relayed
 * @param foreign whether all its packets are of a network protocol that is not read
 * @param simulated whether the input is the log of a whole run, so that no sniffer would hear more
 */
public record Coverage(
    long frames,
    long missedFrames,
    double missed,
    boolean encrypted,
    boolean overheard,
    double unexplained,
    boolean inMesh,
    boolean foreign,
    boolean simulated) {
  private static final int FEWEST_HANDOVERS = 10;

  /** Whether it was heard of often enough not to be a damaged frame. */
  public static boolean listed(Radio radio) {
    return radio.mentions > 1 || radio.address.kind() == Address.Kind.NODE;
  }

  public static Coverage of(Radio radio, Network network) {
    return new Coverage(
        radio.hearing.frames,
        radio.hearing.missedFrames,
        radio.hearing.missed.value(),
        radio.encrypted > radio.packetsSent,
        network.simulated || radio.hearing.numbered() || network.vantages.overhear(radio),
        radio.unexplained.value(),
        network.handovers >= FEWEST_HANDOVERS && (radio.style != null || radio.packetsSent > 0),
        radio.foreign && radio.style == null && radio.packetsSent == 0,
        network.simulated);
  }
}
