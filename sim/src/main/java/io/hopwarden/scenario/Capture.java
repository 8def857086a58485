package io.hopwarden.scenario;

import java.util.List;

/**
 * Where the air is recorded, for the pcap files and for a central defence.
 *
 * @param sniffers how many there are, if they are the vantage
 * @param positions the sniffers', or empty to spread them over the field
 * @param withhold whether the attackers' own captures are left out
 */
public record Capture(Vantage vantage, int sniffers, List<Position> positions, boolean withhold) {
  /** Who listens. */
  public enum Vantage {
    NODES,
    SNIFFERS,
    NONE
  }

  private static final int MAX_SNIFFERS = 1000;

  static Capture read(Section capture) {
    boolean placed = capture.has("sniffers") || capture.has("positions");
    Vantage vantage = capture.choice("vantage", placed ? Vantage.SNIFFERS : Vantage.NODES);
    boolean listed = capture.oneOf("sniffers", "positions").equals("positions");
    List<Position> positions = Position.read(capture.when(listed));
    int sniffers = listed ? positions.size() : capture.integer("sniffers", 4, 1, MAX_SNIFFERS);
    if (sniffers == 0 || sniffers > MAX_SNIFFERS) {
      capture.refuse("positions", "must list from 1 to " + MAX_SNIFFERS + " sniffers");
    }
    return new Capture(vantage, sniffers, positions, capture.flag("withhold", false));
  }
}
