package io.hopwarden.detect;

import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Packet;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;

/** HELLOs far more often than the node itself says that it sends them, or than any other does. */
final class HelloFlood implements Conduct {
  /** A node may declare a short interval, but above this rate only if its peers do so too. */
  private static final double MOST_DECLARED = 10;

  /** Routers greet early when links change, whatever their interval. */
  private static final double LEAST_LIMIT = 3;

  private final Charge charge;
  private final Rate rate;
  private Address identity = Address.NONE;

  HelloFlood(Dossier dossier) {
    charge = new Charge(dossier, () -> Attack.FLOODING, this::summary);
    rate = new Rate(dossier.court(), dossier.court().helloRates, charge);
  }

  @Override
  public void greeted(Address as, double mostPerSecond, Transmission hello) {
    // Greeting under many names is spoofing.
    boolean repeated = as.equals(identity);
    identity = as;
    double limit = Math.max(LEAST_LIMIT, Math.min(MOST_DECLARED, mostPerSecond));
    if (repeated && rate.exceeds(limit)) {
      charge.act(new Packet(hello), "one HELLO too many");
      rate.judge();
    }
  }

  private String summary() {
    return "sent " + charge.acts() + " HELLOs too many, up to " + rate.peak() + " a second";
  }
}
