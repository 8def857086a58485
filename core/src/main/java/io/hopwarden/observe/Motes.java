package io.hopwarden.observe;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who is who on 802.15.4. A node may have a short address beside its extended one, and its IPv6
 * addresses go by their interface identifiers, since frames leave out the prefix.
 */
final class Motes {
  private final Map<Address, Radio> byShortAddress = new HashMap<>();
  private final Long2ObjectOpenHashMap<@Nullable Radio> byInterfaceId =
      new Long2ObjectOpenHashMap<>();

  /** Who last sent a unicast frame under each sequence number, by which alone an ACK goes. */
  private final @Nullable Radio[] bySequence = new Radio[1 << Byte.SIZE];

  static boolean hasInterfaceId(Address address) {
    return address.kind() == Address.Kind.INTERFACE_ID
        || (address.kind() == Address.Kind.IPV6 && !address.isGroup());
  }

  void own(Radio radio, long interfaceId) {
    if (radio.interfaceIds.size() < Radio.MOST_ADDRESSES && radio.interfaceIds.add(interfaceId)) {
      byInterfaceId.putIfAbsent(interfaceId, radio);
    }
  }

  @Nullable Radio ownerOf(Address address) {
    return byInterfaceId.isEmpty() || !hasInterfaceId(address)
        ? null
        : byInterfaceId.get(address.low());
  }

  @Nullable Radio withShortAddress(Address address) {
    return address.kind() == Address.Kind.SHORT ? byShortAddress.get(address) : null;
  }

  /** Joins the two addresses of a node, where an association or a link-local packet shows both. */
  void identify(Transmission heard, Network network) {
    if (heard.kind == Transmission.Kind.OTHER) {
      join(heard.destination, heard.receiver, network);
    } else if (!heard.bridgedIn
        && heard.source.kind() == Address.Kind.IPV6
        && !heard.source.isRoutable()) {
      Address named = Address.lowPower(heard.source.low());
      join(named, heard.sender, network);
      join(heard.sender, named, network);
    }
  }

  private void join(Address brief, Address extended, Network network) {
    Radio radio =
        brief.kind() == Address.Kind.SHORT
                && !brief.isGroup()
                && extended.kind() == Address.Kind.EUI64
            ? network.find(extended)
            : null;
    Radio before = radio == null ? null : network.find(brief);
    if (radio == null || before == radio) {
      return;
    }
    if (before != null && before.address.equals(brief)) {
      if (before.conduct.incriminating()) {
        return;
      }
      network.replace(before, radio);
      before.interfaceIds.forEach((long id) -> own(radio, id));
      before.interfaceIds.forEach((long id) -> byInterfaceId.replace(id, before, radio));
    }
    own(radio, brief.interfaceId());
    byShortAddress.put(brief, radio);
  }

  void sentUnicast(Radio sender, int sequence) {
    bySequence[sequence] = sender;
  }

  @Nullable Radio awaiting(Transmission ack) {
    return ack.lowPower() && ack.sequence >= 0 ? bySequence[ack.sequence] : null;
  }

  /** Lets go of the radios that are not among these. */
  void retain(Map<Address, Radio> radios) {
    byShortAddress.values().removeIf(radio -> !radios.containsKey(radio.address));
    byInterfaceId.values().removeIf(radio -> radio == null || !radios.containsKey(radio.address));
    Arrays.fill(bySequence, null);
  }
}
