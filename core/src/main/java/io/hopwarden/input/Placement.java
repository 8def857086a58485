package io.hopwarden.input;

import static io.hopwarden.protocol.Time.NEVER;

import java.util.ArrayList;
import java.util.List;

/**
 * Puts live sources on one clock, which is that of the first to be admitted. Those that share
 * frames are aligned as files are. A group that shares none with the rest keeps its own clock while
 * that is near the run's, and is otherwise placed by when its frames arrive.
 */
final class Placement {
  /** Frames take less than this to arrive, so a greater difference is one of clocks. */
  private static final long NEAR = Strand.HOLD / 2;

  private final List<Strand> strands;
  private final List<Strand> bySeniority = new ArrayList<>();
  private final List<LiveAlignment.Witness> witnesses = new ArrayList<>();
  private final LiveAlignment alignment = new LiveAlignment();
  private final Timeline timeline;

  /** Must be made before the sources are read. */
  Placement(List<Strand> strands, Timeline timeline) {
    this.strands = strands;
    this.timeline = timeline;
    for (Strand strand : strands) {
      witnesses.add(alignment.witness(strand.inlet.name));
      strand.inlet.intake.witness = strands.size() > 1 ? witnesses.get(witnesses.size() - 1) : null;
    }
  }

  void admit(Strand strand) {
    strand.admitted = true;
    bySeniority.add(strand);
  }

  /** Makes a pipe whose clock may have jumped follow the others, and not them follow it. */
  void demote(Strand strand) {
    if (strand.audit == null) {
      bySeniority.remove(strand);
      bySeniority.add(strand);
    }
  }

  /** Whether shared frames connect it to the source whose clock the run keeps. */
  boolean aligned(Strand strand) {
    return strand.admitted && strand.root == bySeniority.get(0) && strand.root != strand;
  }

  /** Brings every admitted source's clock up to date. */
  void update(long wall) {
    align(wall);
    long present = NEVER;
    for (Strand root : bySeniority) {
      long own = root.root == root ? presentOfGroup(root, wall) : NEVER;
      if (own == NEVER) {
        continue;
      }
      boolean paced = bySeniority.stream().noneMatch(one -> one.root == root && one.replayed);
      long wanted = Math.max(timeline.nowNanos(), paced ? present : NEVER);
      if (wanted - own > NEAR || (paced && present != NEVER && own - wanted > NEAR)) {
        var shift = new Clock(0, wanted - own, 0);
        bySeniority.stream()
            .filter(one -> one.root == root)
            .forEach(one -> move(one, one.clock.then(shift)));
        own = wanted;
      }
      present = present == NEVER && paced ? own : present;
    }
  }

  private void align(long wall) {
    List<Stretch> stretches = new ArrayList<>();
    for (LiveAlignment.Witness witness : witnesses) {
      Strand strand = strands.get(stretches.size());
      var stretch = new Stretch(stretches.size(), witness.stretch.source, 0);
      stretch.clock = strand.clock;
      stretches.add(stretch);
      if (witness.stepped) {
        witness.stepped = false;
        timeline.blindUntil(strand.latestNanos());
      }
    }
    alignment.link(stretches, wall);
    Alignment.place(bySeniority.stream().map(one -> stretches.get(strands.indexOf(one))).toList());
    for (Stretch stretch : stretches) {
      Strand strand = strands.get(stretch.id);
      strand.root = strands.get(stretch.root.id);
      move(strand, stretch.clock);
    }
  }

  /** The latest time that any of a group is at; {@code NEVER} if none has more to give. */
  private long presentOfGroup(Strand root, long wall) {
    long present = NEVER;
    boolean active = false;
    for (Strand one : bySeniority) {
      if (one.root == root) {
        boolean pending = one.events.ready();
        active |= pending || (!one.inlet.ended && !one.replayed);
        long time =
            one.replayed || one.inlet.ended
                ? pending && one.events.event() != Batch.Event.INTERRUPTION
                    ? one.headNanos()
                    : one.playedNanos
                : one.presentNanos(wall);
        present = Math.max(present, time);
      }
    }
    return active ? present : NEVER;
  }

  private static void move(Strand strand, Clock clock) {
    long time = strand.inlet.intake.progress.timeNanos();
    long by = clock.convert(time) - strand.clock.convert(time);
    if (strand.playedNanos != NEVER && Math.abs(by) > Sample.SAME_INSTANT) {
      strand.absent = true;
      strand.playedNanos += by;
    }
    strand.clock = clock;
  }
}
