package io.hopwarden.detect;

import io.hopwarden.observe.Network;
import io.hopwarden.observe.Observer;
import java.util.function.Consumer;

/** What the tests of all radios share: the threshold, and what is usual in this network. */
final class Court {
  /**
   * Dropping, false routes, modification, misrouting and tunnels share the allowance, with
   * injection if it is tested.
   */
  private static final int STATISTICAL_TESTS = 5;

  /** Suspicion takes this share of the evidence that an accusation takes. */
  private static final double SUSPICION = 1e-3;

  /** A small network is treated as this large, since more of it may yet be heard. */
  private static final int FEWEST_NODES = 10;

  final Settings settings;
  final Observer observer = new Observer(radio -> new Dossier(this, radio));
  final Consumer<NodeReport> listener;

  /** Losses that begin, per duty. */
  final Peers onsets = new Peers();

  /** Seconds of loss, per loss that began. */
  final Peers outages = new Peers();

  /** Further packets lost, per loss that began. */
  final Peers bursts = new Peers();

  final Peers hopChanges = new Peers();
  final Peers helloRates = new Peers();
  final Peers dataRates = new Peers();

  /** How far a node's readings lie from its neighbours'. */
  final Peers readingDifferences = new Peers();

  long readings;
  long readingsCompared;

  Court(Settings settings, Consumer<NodeReport> listener) {
    this.settings = settings;
    this.listener = listener;
  }

  Network network() {
    return observer.network();
  }

  long now() {
    return network().now();
  }

  /** The wealth that convicts. */
  double threshold() {
    int nodes = Math.max(FEWEST_NODES, network().size());
    int tests = STATISTICAL_TESTS + (settings.readings().isPresent() ? 1 : 0);
    return nodes * tests / settings.falseAccusationsPerDay();
  }

  Verdict verdictAt(double wealth) {
    double threshold = threshold();
    if (wealth >= threshold) {
      return Verdict.MALICIOUS;
    }
    return wealth >= Math.max(1, SUSPICION * threshold) ? Verdict.SUSPECT : Verdict.NORMAL;
  }
}
