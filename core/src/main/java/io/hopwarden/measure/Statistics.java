package io.hopwarden.measure;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the captures of one run show of its network. They cannot show packets that never reached the
 * air, so every packet that was sent is one that was aired.
 *
 * @param heard the figures of what was heard, which are not the network's for an unknown aspect
 * @param unknown the aspects that these captures cannot show, each with the reason
 * @param unknownFlows the flows whose delivery they cannot show
 * @param notes what a user should know about the input, one line each
 * @param fromMaking whether a simulator's log shows packets as they are made, so that all count
 */
public record Statistics(
    Measurement heard,
    Map<Aspect, String> unknown,
    Set<Flow> unknownFlows,
    List<String> notes,
    boolean fromMaking) {}
