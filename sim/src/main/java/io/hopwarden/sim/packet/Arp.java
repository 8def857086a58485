package io.hopwarden.sim.packet;

import java.nio.ByteBuffer;

/** An ARP request or reply (RFC 826). */
public record Arp(boolean isRequest, int sender, int target) implements Payload {
  private static final short ETHERNET = 1;
  private static final short REQUEST = 1;
  private static final short REPLY = 2;

  @Override
  public int etherType() {
    return 0x0806;
  }

  @Override
  public int length() {
    return 28;
  }

  @Override
  public void write(ByteBuffer out) {
    out.putShort(ETHERNET).putShort((short) Packet.ETHER_TYPE);
    out.put((byte) Frame.ADDRESS_LENGTH).put((byte) Integer.BYTES);
    out.putShort(isRequest ? REQUEST : REPLY);
    Frame.putAddress(out, Hosts.macBits(sender)).putInt(Hosts.ipBits(sender));
    Frame.putAddress(out, isRequest ? 0 : Hosts.macBits(target)).putInt(Hosts.ipBits(target));
  }
}
