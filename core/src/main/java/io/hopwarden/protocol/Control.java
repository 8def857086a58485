package io.hopwarden.protocol;

/** The types of control packet. */
public enum Control {
  /** A greeting to neighbours and nothing more. */
  HELLO,
  /** A route request. */
  REQUEST,
  /** A route reply. */
  REPLY,
  /** A route error. */
  ERROR,
  /** A proactive protocol's packet that carries links or routes, with or without a greeting. */
  UPDATE,
  /** An alert or admission message of a defence. */
  DEFENCE,
  /** Any other routing packet, such as AODV's RREP-ACK. */
  OTHER
}
