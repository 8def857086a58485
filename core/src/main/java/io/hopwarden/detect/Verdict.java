package io.hopwarden.detect;

/** What the evidence says of a node, worst first. */
public enum Verdict {
  /** The evidence passed the threshold. */
  MALICIOUS,
  /** Odd, but not proven. */
  SUSPECT,
  /** Watched, and nothing found. */
  NORMAL,
  /** Too little was heard to judge. */
  UNOBSERVED
}
