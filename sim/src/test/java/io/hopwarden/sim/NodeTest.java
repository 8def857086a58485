package io.hopwarden.sim;

import static io.hopwarden.protocol.Time.SECOND;
import static io.hopwarden.sim.Run.DIAMOND;
import static io.hopwarden.sim.Run.line;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.measure.Figures;
import io.hopwarden.protocol.Control;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodeTest {
  private static final int PORT = 7000;

  @Test
  void ignoringABlackholeRestoresDeliveryDespiteItsSequenceNumber() throws IOException {
    var simulation =
        new Simulation(
            Run.scenario(DIAMOND, "traffic.pairs=[[0,3]]", "attacker=[{node=1, start_s=0}]"));
    simulation.at(20 * SECOND, () -> simulation.nodes().forEach(node -> node.ignore(1)));
    Run run = Run.of(simulation);

    assertThat(run.delivery(10, 20)).isZero();
    assertThat(run.delivery(20, 38)).isOne();
  }

  @Test
  void aReleasedRelayIsUsedAgain() throws IOException {
    var simulation = new Simulation(Run.scenario(line(3), "traffic.pairs=[[0,2]]"));
    Node source = simulation.nodes().get(0);
    simulation.at(15 * SECOND, () -> source.ignore(1));
    simulation.at(20 * SECOND, () -> source.release(1));
    Run run = Run.of(simulation);

    assertThat(run.sent(sent -> sent.isData() && sent.seconds() > 15.1 && sent.seconds() < 20))
        .isEmpty();
    assertThat(run.delivery(28, 38)).isOne();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void routesGoThroughPreferredNodes(int preferred) throws IOException {
    var simulation =
        new Simulation(
            Run.scenario(DIAMOND, "traffic.pairs=[[0,3]]", "aodv.destination_only=true"));
    simulation.nodes().forEach(node -> node.prefer(other -> other != 3 - preferred));

    assertThat(Run.of(simulation).sent(sent -> sent.isData() && sent.sender() == 0))
        .isNotEmpty()
        .allMatch(sent -> sent.receiver() == preferred);
  }

  @Test
  void aNodeThatIsNotAdmittedCanOnlyShakeHands() throws IOException {
    var simulation = new Simulation(Run.scenario(line(2), "traffic.pairs=[[0,1]]"));
    Node guard = simulation.nodes().get(1);
    Set<Integer> refused = new HashSet<>();
    List<Integer> greeted = new ArrayList<>();
    guard.admitOnly(neighbour -> false);
    guard.onRefused(refused::add);
    guard.listen(PORT, (from, payload) -> greeted.add(from));
    simulation.at(SECOND, () -> simulation.nodes().get(0).tell(1, PORT, new byte[8]));

    assertThat(Run.of(simulation).data().delivered()).isZero();
    assertThat(refused).containsExactly(0);
    assertThat(greeted).containsExactly(0);
  }

  @Test
  void alertsTravelOnTheAirAndCountAsOverhead() throws IOException {
    var simulation = new Simulation(Run.scenario(line(4), "traffic.flows=0"));
    List<String> got = new ArrayList<>();
    for (Node node : simulation.nodes()) {
      node.listen(
          PORT, (from, payload) -> got.add(payload[0] + ": " + from + " to " + node.index()));
    }
    simulation.at(5 * SECOND, () -> simulation.nodes().get(1).broadcast(PORT, new byte[] {1}));
    simulation.at(9 * SECOND, () -> simulation.nodes().get(0).tell(1, PORT, new byte[] {2}));
    Figures figures = simulation.run().figures().overall();

    assertThat(got).containsExactly("1: 1 to 0", "1: 1 to 2", "2: 0 to 1");
    assertThat(figures.control()).containsEntry(Control.DEFENCE, 2L);
    assertThat(figures.data().sent()).isZero();
  }
}
