package io.hopwarden.detect;

import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Coverage;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.Duty.Excuse;
import io.hopwarden.protocol.Address;
import java.util.Optional;

/** Counts one radio's duties, to say whether finding nothing against it means anything. */
final class Tally implements Conduct {
  /** Fewer frames or duties than this show nothing. */
  private static final int FEWEST = 10;

  /** With more of its frames missed than this, a radio could do much unseen. */
  private static final double MOST_MISSED = 0.6;

  /** The share of its duties that must have been open to judgement. */
  private static final double LEAST_JUDGED = 0.5;

  /** After so many losses in a row that could not be judged, its earlier conduct says nothing. */
  private static final int LONG_BLIND = 100;

  long handed;
  long sentOn;
  long lostInARow;
  private long judged;
  private long blindInARow;
  private long unheard;
  private long elsewhere;
  private long unlogged;

  @Override
  public void settled(Duty duty) {
    boolean lost = duty.fate() == Duty.Fate.LOST;
    handed++;
    sentOn += lost ? 0 : 1;
    lostInARow = lost ? lostInARow + 1 : 0;
    boolean open = !lost || (duty.excuse() == null && !duty.odds().doubted());
    judged += open ? 1 : 0;
    blindInARow = open ? 0 : blindInARow + 1;
    unheard += lost && duty.excuse() == Excuse.NOT_HEARD ? 1 : 0;
    unlogged += duty.excuse() == Excuse.NOT_LOGGED ? 1 : 0;
    elsewhere += lost && duty.excuse() == Excuse.OTHER_LINK ? 1 : 0;
  }

  Optional<Blindness> blindness(Address radio, Coverage coverage) {
    if (!radio.isLink()) {
      return Optional.of(Blindness.NO_LINK_ADDRESSES);
    } else if (coverage.simulated() && Math.max(coverage.frames(), handed) < FEWEST) {
      return Optional.of(Blindness.NOTHING_TO_RELAY);
    } else if (unlogged >= FEWEST && 2 * unlogged > handed - sentOn) {
      return Optional.of(Blindness.LINES_MISSING);
    } else if (coverage.frames() == 0) {
      return Optional.of(Blindness.NEVER_HEARD);
    } else if (coverage.encrypted()) {
      return Optional.of(Blindness.ENCRYPTED);
    } else if (judged >= FEWEST && judged > LEAST_JUDGED * handed && blindInARow < LONG_BLIND) {
      return Optional.empty();
    } else if (coverage.foreign()) {
      return Optional.of(Blindness.FOREIGN_PROTOCOL);
    } else if (!coverage.overheard()) {
      return Optional.of(Blindness.NOT_OVERHEARD);
    } else if ((coverage.frames() < FEWEST && !coverage.simulated())
        || coverage.missed() > MOST_MISSED
        || (unheard >= FEWEST && 2 * unheard > handed)) {
      return Optional.of(Blindness.BARELY_HEARD);
    } else if (handed - judged >= FEWEST) {
      return Optional.of(2 * elsewhere > handed ? Blindness.OTHER_LINK : Blindness.EXCUSED);
    }
    if (coverage.unexplained() > LEAST_JUDGED) {
      return Optional.of(Blindness.FEEDERS_UNHEARD);
    }
    // A well-heard node at the edge of the mesh has been watched for all that it could do.
    boolean blameless = coverage.inMesh() && 2 * sentOn >= handed;
    return blameless ? Optional.empty() : Optional.of(Blindness.NOTHING_TO_RELAY);
  }
}
