package io.hopwarden.protocol;

/** What a protocol's rules may ask about how well the nodes are heard. */
public interface Earshot {
  /** The link address of the node that has this link or network address, if it has been heard. */
  Address node(Address address);

  /** Whether the numbers on the node's frames show none to be missing since then. */
  boolean missedNothing(Address node, long sinceNanos);

  /** The share of the node's frames that were missed lately. */
  double missedShare(Address node);

  /** The same for the node that is heard worst; 1 if frames go to one that is never heard. */
  double worstMissedShare();
}
