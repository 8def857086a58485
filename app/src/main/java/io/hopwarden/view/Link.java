package io.hopwarden.view;

import io.hopwarden.protocol.Address;

/**
 * Two radios of which one hears the other.
 *
 * @param frames the unicast frames heard between them, copies included; 0 if only routing messages
 *     show the link
 */
public record Link(Address one, Address other, long frames, long firstNanos, long lastNanos) {}
