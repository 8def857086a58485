package io.hopwarden.protocol;

/** What the decoders have learnt about one capturing interface. */
public final class Vantage {
  /** Lets a capture begin with a few damaged frames. */
  private static final int CREDIT = 3;

  public final int id;

  /** For frames whose radio header says that they end in an FCS. */
  public final ChecksumTrust announcedFcs = new ChecksumTrust(CREDIT);

  /** For frames that may or may not end in an FCS. */
  public final ChecksumTrust possibleFcs = new ChecksumTrust(0);

  /** For the bit in which some 802.15.4 radios report their own check. */
  public final ChecksumTrust radioVerdict = new ChecksumTrust(0);

  public final ChecksumTrust ipChecksum = new ChecksumTrust(CREDIT);

  private Address own = Address.NONE;
  private boolean severalOwn;

  public Vantage(int id) {
    this.id = id;
  }

  /** Records the source address of a frame that the capturing host sent. */
  public void sentFrom(Address address) {
    severalOwn |= own.known() && !own.equals(address);
    own = address;
  }

  /** The capturing host's link address, if it has used exactly one. */
  public Address ownAddress() {
    return severalOwn ? Address.NONE : own;
  }
}
