package io.hopwarden.features;

import static io.hopwarden.features.Counts.share;
import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.measure.Power;
import java.util.function.ToDoubleFunction;

/** The columns of a node's window. None is a plain count, so a model suits any window length. */
@SuppressWarnings("ImmutableEnumChecker") // the functions hold no state
public enum WindowColumn implements Column {
  FRAMES_PER_S(
      "Frames that it sent. Copies, MAC retries, ACKs and RTS do not count",
      c -> c.ifHeard(c.perSecond(c.frames))),
  BYTES_PER_S("Transport payload in those frames", c -> c.sentPerSecond((double) c.payloadBytes)),
  RETRY_SHARE("The share of those frames that the MAC repeated", c -> share(c.retried, c.numbered)),
  MISSED_SHARE(
      "The share of its latest 400 or so frames that the capture missed, by their sequence numbers",
      c -> c.missedShare),
  POWER_DB(
      "Its mean power above the median node's: transmit power where the capture gives it for all"
          + " nodes, else the signal of each frame's strongest copy",
      c -> c.powerDb),
  ENERGY_MW(
      "The energy that sending them took, estimated from their airtime at 1.14 W",
      c ->
          !c.heard || (c.frames > 0 && c.airNanos == 0)
              ? Double.NaN
              : c.perSecond(1000 * Power.WIFI.joules(c.airNanos, 0, 0))),

  ORIGINATED_PER_S("Data packets of its own", c -> c.sentPerSecond(c.originated)),
  RECEIVED_PER_S("Data packets for itself", c -> c.legiblePerSecond(c.received)),
  HANDED_PER_S("Packets handed to it to relay", c -> c.legiblePerSecond(c.handed)),
  UNFORWARDED_SHARE(
      "The share of those that it was not heard sending on unchanged, whatever the reason",
      c -> c.ifOverheard(share(c.handed - c.passedOn, c.handed))),
  INCOMING_PER_S(
      "Those handed packets that reached it and whose fate the capture could show",
      c -> c.legiblePerSecond(c.incoming)),
  PDER(
      "Packets sent on, altered or not, over packets incoming",
      c -> c.ifOverheard(share(c.incoming - c.lost, c.incoming))),
  PMMR(
      "Packets altered or misrouted over packets incoming",
      c -> c.ifOverheard(share(c.altered + c.misrouted, c.incoming))),
  ALTERED_SHARE(
      "Packets sent on with another payload, over packets incoming",
      c -> c.ifOverheard(share(c.altered, c.incoming))),
  MISROUTED_SHARE(
      "Packets sent to another next hop than the one before in their flow, with no news of a route"
          + " between, over packets incoming",
      c -> c.ifOverheard(share(c.misrouted, c.incoming))),
  TUNNELLED_SHARE(
      "Packets that came out of another node while it sent nothing, over packets incoming",
      c -> c.ifOverheard(share(c.tunnelled, c.incoming))),
  EMERGED_PER_S("Packets that came out of it in that way", c -> c.sentPerSecond(c.emerged)),
  UNEXCUSED_LOSS(
      "The share lost of those handed packets for which `evidence` has no excuse or doubt",
      c -> c.unexcusedLoss.value()),
  DELAY_MS(
      "The mean time from being handed a packet to sending it on",
      c -> c.delayNanos.value() / MILLISECOND),

  ROUTING_PER_S("Routing messages, of any protocol", c -> c.sentPerSecond(c.routing)),
  HELLOS_PER_S("HELLOs", c -> c.sentPerSecond(c.hellos)),
  REQUESTS_PER_S("Route requests of its own", c -> c.sentPerSecond(c.requests)),
  RELAYED_REQUESTS_PER_S("Route requests passed on", c -> c.sentPerSecond(c.relayedRequests)),
  REPLIES_PER_S(
      "Route replies, its own or passed on. A HELLO is none",
      c -> c.sentPerSecond(c.replyHops.count)),
  ERRORS_PER_S("Messages that withdraw routes", c -> c.sentPerSecond(c.errors)),
  REQUEST_SHARE(
      "Requests, its own or passed on, over its routing messages",
      c -> share(c.requests + c.relayedRequests, c.routing)),
  REPLY_SHARE("Replies over its routing messages", c -> share(c.replyHops.count, c.routing)),
  BROADCAST_SHARE(
      "Broadcasts over its routing messages", c -> share(c.routingBroadcasts, c.routing)),
  ABSENT_TARGET_SHARE(
      "The share of its own requests that seek an address not yet heard of",
      c -> c.absentTargets.value()),
  REPLY_HOPS("The mean hop count in its replies", c -> c.replyHops.value()),
  UNPROMPTED_SHARE(
      "The share of its replies for other nodes that offer a route which it was not heard being"
          + " sent",
      c -> c.unprompted.value()),
  SEQUENCE_JUMP(
      "By how much, on average, its replies for other nodes top the highest sequence number in"
          + " use for them",
      c -> c.jump.value()),
  SEQUENCE_LEAD(
      "By how much, on average, its unprompted replies top the destination's own sequence number",
      c -> c.lead.value()),

  IDENTITIES(
      "The most addresses of one family under which it sent HELLOs",
      c -> c.hellos == 0 ? Double.NaN : (double) Recorder.mostAlike(c.identities)),
  PARTNERS("Nodes that it sent a unicast frame to, or got one from", c -> c.partners.size()),
  NEW_PARTNER_SHARE(
      "The share of those that were no partners in the 30 s before",
      c -> share(c.newPartners, c.partners.size())),
  READING("The mean of its sensor readings, with `--reading`", c -> c.reading.value()),
  READING_DEVIATION(
      "How far that lies from the median of the nearest 6 or more, up to 4 partners away",
      c -> c.readingDeviation),
  READING_SCORE(
      "That deviation over the median node's, which frees it of the sensor's unit",
      c -> c.usualDeviation > 0 ? c.readingDeviation / c.usualDeviation : Double.NaN);

  private final String definition;
  private final ToDoubleFunction<Counts> formula;

  WindowColumn(String definition, ToDoubleFunction<Counts> formula) {
    this.definition = definition;
    this.formula = formula;
  }

  @Override
  public String definition() {
    return definition;
  }

  double of(Counts counts) {
    return formula.applyAsDouble(counts);
  }
}
