package io.hopwarden.protocol.olsr;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Control;
import io.hopwarden.protocol.RoutingFacts;
import io.hopwarden.protocol.RoutingProtocol;
import io.hopwarden.protocol.Transmission;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Splits a packet into its messages (RFC 3626, section 3.3). */
public final class Olsr implements RoutingProtocol {
  private static final int PORT = 698;
  private static final int PACKET_SEQUENCE = 2;
  private static final int PACKET_HEADER = 4;
  private static final int MESSAGE_SIZE = 2;

  @Override
  public Style style() {
    return Style.LINK_STATE;
  }

  @Override
  public boolean carries(Transmission datagram) {
    return datagram.destinationPort == PORT && datagram.sourcePort == PORT;
  }

  @Override
  public Control type(Transmission datagram, ByteBuffer packet) {
    List<Message> messages = messages(datagram, packet);
    if (messages.isEmpty()) {
      return Control.OTHER;
    }
    return messages.stream().allMatch(Message::greets) ? Control.HELLO : Control.UPDATE;
  }

  @Override
  public void read(Transmission datagram, ByteBuffer packet, RoutingFacts facts) {
    if (packet.limit() < PACKET_HEADER) {
      return;
    }
    facts.counted(packet.getChar(PACKET_SEQUENCE));
    messages(datagram, packet).forEach(message -> message.read(facts));
  }

  private static List<Message> messages(Transmission datagram, ByteBuffer packet) {
    List<Message> messages = new ArrayList<>();
    Address.Kind family = datagram.source.kind();
    int header = Message.headerLength(family);
    for (int at = PACKET_HEADER; at + header <= packet.limit(); ) {
      int size = packet.getChar(at + MESSAGE_SIZE);
      if (size < header) {
        break;
      }
      messages.add(new Message(packet.slice(at, Math.min(size, packet.limit() - at)), family));
      at += size;
    }
    return messages;
  }
}
