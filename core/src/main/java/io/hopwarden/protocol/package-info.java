/**
 * What the decoders share: a frame becomes a {@link io.hopwarden.protocol.Transmission}, and a
 * routing message becomes {@link io.hopwarden.protocol.RoutingFacts}, which name no protocol. Each
 * protocol has a package below this one. Uses {@code capture}.
 */
package io.hopwarden.protocol;
