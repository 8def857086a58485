package io.hopwarden.scenario;

/**
 * How the network acts on a detection method's verdicts, in a run that is given one.
 *
 * @param isolationSeconds how long a node's first isolation lasts
 * @param backoff how many times longer each further one lasts
 * @param preferTrusted whether routes favour the nodes that the method lists as trusted
 */
public record Defence(Mode mode, double isolationSeconds, double backoff, boolean preferTrusted) {
  /** Where detection runs. */
  public enum Mode {
    /** One detector hears all that the scenario captures. */
    CENTRAL,
    /** Each node's detector hears what that node hears. */
    LOCAL
  }

  static Defence read(Section defence) {
    return new Defence(
        defence.choice("mode", Mode.CENTRAL),
        defence.number("isolation_s", 120, 1, 1e6),
        defence.number("backoff", 2, 1, 100),
        defence.flag("prefer_trusted", true));
  }
}
