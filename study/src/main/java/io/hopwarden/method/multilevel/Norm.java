package io.hopwarden.method.multilevel;

import java.util.Collection;

/** What is usual in each signal, and how much it varies. A centre that is unknown is NaN. */
@SuppressWarnings("ArrayRecordComponent")
record Norm(double[] centre, double[] spread) {
  /** How far a behaviour lies above a norm, in spreads, and in which signal it does so most. */
  record Excess(Signal signal, double spreads) {
    private static final double USUAL = 3;
    private static final double GLARING = 6;

    /** From 0, for nothing odd, to 1. */
    double degree() {
      return Math.max(0, Math.min(1, (spreads - USUAL) / (GLARING - USUAL)));
    }
  }

  /** By medians, which a few attackers among the nodes do not move. */
  static Norm of(Collection<Profile> nodes) {
    var norm = new Norm(new double[Signal.ALL.size()], new double[Signal.ALL.size()]);
    for (int index = 0; index < Signal.ALL.size(); index++) {
      int i = index;
      var middle = Middle.of(nodes.stream().mapToDouble(node -> node.behaviour[i]));
      norm.centre[i] = middle.median();
      norm.spread[i] = Math.max(middle.spread(), Signal.ALL.get(i).resolution);
    }
    return norm;
  }

  /** A few values say little of a spread, so it is taken to be at least that of the network. */
  Excess excess(double[] behaviour, Norm network) {
    var most = new Excess(Signal.LOSS, 0);
    for (int i = 0; i < behaviour.length; i++) {
      double usual = Double.isNaN(centre[i]) ? network.centre[i] : centre[i];
      double unit = spread[i] > network.spread[i] ? spread[i] : network.spread[i];
      double spreads = (behaviour[i] - usual) / unit;
      most = spreads > most.spreads ? new Excess(Signal.ALL.get(i), spreads) : most;
    }
    return most;
  }
}
