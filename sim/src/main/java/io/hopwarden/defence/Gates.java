package io.hopwarden.defence;

import static io.hopwarden.protocol.Time.MILLISECOND;
import static io.hopwarden.protocol.Time.SECOND;

import io.hopwarden.protocol.DefencePorts;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.sim.Node;
import io.hopwarden.sim.Simulation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Admission: a node takes nothing from a neighbour that has not answered its challenge. On the air,
 * a challenge and a proof differ by their length.
 */
final class Gates {
  /** One HELLO makes all who hear it challenge its sender, so they spread out. */
  private static final int JITTER_NANOS = (int) (100 * MILLISECOND);

  /** The pause after a challenge doubles up to this, so an intruder costs little airtime. */
  private static final long LONGEST_PAUSE = 16 * SECOND;

  private static final long FIRST_PAUSE = SECOND / 2;
  private static final int KEY_BYTES = 32;

  private record Pause(long untilNanos, long nanos) {}

  private final Simulation simulation;
  private final Set<Integer> keyless;
  private final Random random;
  private final BitSet admitted = new BitSet();
  private long challenges;
  private long refusals;

  Gates(Simulation simulation, Set<Integer> keyless, long seed) {
    this.simulation = simulation;
    this.keyless = keyless;
    random = new Random(~seed);
    byte[] key = new byte[KEY_BYTES];
    random.nextBytes(key);
    for (Node node : simulation.nodes()) {
      if (keyless.contains(node.index())) {
        var intruder = new Intruder(node);
        node.overhear(intruder);
        node.listen(DefencePorts.ADMISSION, intruder::receive);
      } else {
        var member = new Member(node, new Verifier(node.index(), key, random));
        node.admitOnly(member.proven::contains);
        node.onRefused(member::challenge);
        node.listen(DefencePorts.ADMISSION, member::receive);
      }
    }
  }

  Admissions tally() {
    List<Integer> lacking = keyless.stream().sorted().toList();
    return new Admissions(
        challenges,
        refusals,
        admitted.cardinality(),
        lacking,
        lacking.stream().filter(admitted::get).toList());
  }

  private final class Member {
    private final Node node;
    private final Verifier verifier;
    private final Set<Integer> proven = new HashSet<>();
    private final Map<Integer, Pause> pauses = new HashMap<>();

    Member(Node node, Verifier verifier) {
      this.node = node;
      this.verifier = verifier;
    }

    void challenge(int neighbour) {
      long now = simulation.nowNanos();
      Pause pause = pauses.get(neighbour);
      if (!proven.contains(neighbour) && (pause == null || now >= pause.untilNanos)) {
        long nanos = pause == null ? FIRST_PAUSE : Math.min(LONGEST_PAUSE, 2 * pause.nanos);
        pauses.put(neighbour, new Pause(now + nanos, nanos));
        challenges++;
        simulation.at(
            now + random.nextInt(JITTER_NANOS),
            () -> node.tell(neighbour, DefencePorts.ADMISSION, verifier.challenge(neighbour)));
      }
    }

    void receive(int from, byte[] message) {
      if (message.length == Verifier.NONCE_BYTES) {
        node.tell(from, DefencePorts.ADMISSION, verifier.respond(from, message));
        // Challenging back keeps a link from working in one direction only.
        challenge(from);
      } else if (verifier.accepts(from, message)) {
        proven.add(from);
        admitted.set(from);
      } else {
        refusals++;
      }
    }
  }

  /** Lacks the key, and answers each challenge with the last proof that it overheard. */
  private static final class Intruder implements TransmissionSink {
    private final Node node;
    private byte[] overheard = new byte[Verifier.PROOF_BYTES];

    Intruder(Node node) {
      this.node = node;
    }

    void receive(int from, byte[] message) {
      node.tell(from, DefencePorts.ADMISSION, overheard);
    }

    @Override
    public void accept(Transmission heard) {
      if (heard.destinationPort == DefencePorts.ADMISSION
          && heard.payloadCaptured == Verifier.PROOF_BYTES) {
        overheard =
            Arrays.copyOfRange(
                heard.frame.bytes, heard.payloadOffset, heard.payloadOffset + Verifier.PROOF_BYTES);
      }
    }

    @Override
    public void advanceTo(long timeNanos) {}

    @Override
    public void interrupt() {}
  }
}
