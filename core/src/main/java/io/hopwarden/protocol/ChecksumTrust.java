package io.hopwarden.protocol;

/**
 * Whether one kind of checksum from one source means anything. Simulators and offloading hardware
 * leave it zero, and some drivers announce an FCS that they have stripped.
 */
public final class ChecksumTrust {
  /** How far the record may lean either way, so that trust follows a source that changes. */
  private static final int MEMORY = 64;

  /** Right checksums less wrong ones. */
  private int balance;

  /** Doubts the source only after {@code credit} wrong checksums. */
  ChecksumTrust(int credit) {
    balance = credit;
  }

  /** Records one check and says whether it shows the frame to be damaged. */
  public boolean damaged(boolean verifies) {
    boolean trusted = balance > 0;
    balance = verifies ? Math.min(MEMORY, balance + 1) : Math.max(-MEMORY, balance - 1);
    return trusted && !verifies;
  }
}
