package io.hopwarden.features;

import java.util.function.ToDoubleFunction;

/** The columns of one AODV transmission. */
@SuppressWarnings("ImmutableEnumChecker") // the functions hold no state
public enum MessageColumn implements Column {
  IS_REQUEST("1 for a route request, else 0", m -> m.request ? 1 : 0),
  IS_REPLY("1 for a route reply, else 0. A HELLO or route error is neither", m -> m.reply ? 1 : 0),
  IS_BROADCAST("1 for a broadcast, 0 for a unicast", m -> m.broadcast ? 1 : 0),
  FRAME_POWER_DB("As `power_db`, for this frame alone", m -> m.powerDb),
  RUNNING_REQUEST_SHARE(
      "The share of requests among the sender's messages so far. The weight of older ones halves"
          + " with every 12",
      m -> m.requestShare),
  RUNNING_REPLY_SHARE("The same for replies", m -> m.replyShare),
  RUNNING_BROADCAST_SHARE("The same for broadcasts", m -> m.broadcastShare);

  private final String definition;
  private final ToDoubleFunction<Sent> formula;

  MessageColumn(String definition, ToDoubleFunction<Sent> formula) {
    this.definition = definition;
    this.formula = formula;
  }

  @Override
  public String definition() {
    return definition;
  }

  double of(Sent message) {
    return formula.applyAsDouble(message);
  }
}
