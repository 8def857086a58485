package io.hopwarden.method;

/** Which of a node's latest judged windows were flagged: a bit for each, the latest lowest. */
public record Recent(int bits) {
  public static final int WINDOWS = 8;
  public static final Recent NONE = new Recent(0);

  public Recent then(boolean flagged) {
    return new Recent((bits << 1 | (flagged ? 1 : 0)) & ((1 << WINDOWS) - 1));
  }

  public int flagged() {
    return Integer.bitCount(bits);
  }
}
