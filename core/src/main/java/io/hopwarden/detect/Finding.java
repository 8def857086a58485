package io.hopwarden.detect;

import io.hopwarden.capture.Exhibit;
import java.util.List;

/**
 * One line of evidence against a node.
 *
 * @param verdict {@code MALICIOUS} or {@code SUSPECT}: how far this line alone goes
 * @param summary a phrase with the counts behind it, whose subject is the node: "took 684 packets
 *     to relay and sent on none"
 * @param sinceNanos when the behaviour began, on the first input's clock
 * @param frames its first and latest frames, oldest first
 */
public record Finding(
    Attack attack, Verdict verdict, String summary, long sinceNanos, List<Exhibit> frames) {}
