package io.hopwarden.monitor.isolate;

import io.hopwarden.observe.Capped;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Who was last heard sending packets to whom. */
final class Contacts implements TransmissionSink {
  private static final int MOST = 20_000;

  private record Contact(Address sender, Address receiver) {}

  private final Map<Contact, Boolean> contacts = new Capped<>(MOST);

  /** The link addresses that any of these exchanged packets with. */
  Set<String> of(Collection<Address> links) {
    Set<String> others = new HashSet<>();
    for (Contact contact : contacts.keySet()) {
      if (links.contains(contact.sender) != links.contains(contact.receiver)) {
        others.add((links.contains(contact.sender) ? contact.receiver : contact.sender).toString());
      }
    }
    return others;
  }

  @Override
  public void accept(Transmission heard) {
    if (heard.kind == Transmission.Kind.PACKET
        && heard.sender.isLink()
        && heard.receiver.isLink()
        && !heard.receiver.isGroup()) {
      contacts.put(new Contact(heard.sender, heard.receiver), true);
    }
  }

  @Override
  public void advanceTo(long timeNanos) {}

  @Override
  public void interrupt() {}
}
