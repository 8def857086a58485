package io.hopwarden.capture;

/** One captured frame, read in place. A reader refills it, so copy what you keep. */
public final class Frame {
  /** The link type of a line of text, which is the first {@link #originalLength} of its bytes. */
  public static final int LINE = -1;

  /** The input's name, as reports show it. */
  public String file = "";

  /** Wireshark's frame number within {@link #file}, from 1. */
  public long number;

  /** Which interface of {@link #file} captured it, from 0, counted across pcapng sections. */
  public int interfaceId;

  /** The time stamp as written in the file, in nanoseconds since the epoch. */
  public long stampNanos;

  /** The LINKTYPE value of the tcpdump.org registry. */
  public int linkType;

  /** Holds the frame at {@link #offset}, among other bytes. */
  public byte[] bytes = {};

  public int offset;

  /** How many bytes were captured. */
  public int length;

  /** How long the frame was before the snap length cut it. */
  public int originalLength;
}
