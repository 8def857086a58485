package io.hopwarden.protocol;

/**
 * Something that one protocol forbids.
 *
 * @param breach what breaking it is, as a noun that a count can precede
 * @param convicts whether no honest network could explain its being broken again and again
 */
public record Rule(Aim aim, String breach, boolean convicts) {
  /** What a node gains by breaking a rule. */
  public enum Aim {
    FLOODING,
    SINKHOLE,
    VERSION
  }

  /** A message that is kept as evidence, until it is known whether it broke a rule. */
  public interface Allegation {
    /** It did, unless something with this chance happened: as a rule, that we missed a frame. */
    void uphold(Rule rule, double honestChance, String detail);

    /** It kept the rule. */
    void dismiss(Rule rule);
  }
}
