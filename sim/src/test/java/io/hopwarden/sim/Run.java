package io.hopwarden.sim;

import static java.util.stream.Collectors.joining;

import io.hopwarden.measure.Delivery;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.scenario.Scenarios;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A finished run, with each packet that went on the air as core's decoder reads it. */
record Run(Outcome outcome, List<Sent> air) {
  /** Two ways of two hops from node 0 to node 3. Nodes 1 and 2 do not hear each other. */
  static final String DIAMOND = "field.positions=[[0,150],[170,0],[170,300],[340,150]]";

  /** One hop of a UDP packet, without its retries. Addresses are node numbers. */
  record Sent(
      double seconds, int sender, int receiver, int source, int ttl, int port, ByteBuffer payload) {
    boolean isData() {
      return port == 9;
    }

    boolean isRequest() {
      return port == 654 && payload.get(0) == 1;
    }

    boolean isReply() {
      return port == 654 && payload.get(0) == 2 && receiver != Hosts.ALL;
    }

    boolean isHello() {
      return port == 654 && payload.get(0) == 2 && receiver == Hosts.ALL;
    }

    boolean isError() {
      return port == 654 && payload.get(0) == 3;
    }

    int hops() {
      return payload.get(3);
    }
  }

  static String line(int nodes) {
    return IntStream.range(0, nodes)
        .mapToObj(node -> "[" + 200 * node + ",0]")
        .collect(joining(",", "field.positions=[", "]"));
  }

  /** Forty seconds, unless the settings say otherwise. */
  static Scenario scenario(String... settings) throws IOException {
    return Scenarios.parse("duration_s = 40", "test", List.of(settings));
  }

  static Run of(String... settings) throws IOException {
    return of(new Simulation(scenario(settings)));
  }

  static Run of(Simulation simulation) throws IOException {
    List<Sent> air = new ArrayList<>();
    simulation.feed(
        sink(
            heard -> {
              if (heard.transmitDbm != Transmission.UNKNOWN
                  && !heard.retry
                  && heard.destinationPort > 0) {
                int at = heard.payloadOffset;
                byte[] payload =
                    Arrays.copyOfRange(heard.frame.bytes, at, at + heard.payloadLength);
                air.add(
                    new Sent(
                        Time.seconds(heard.timeNanos),
                        Hosts.of(heard.sender),
                        Hosts.of(heard.receiver),
                        Hosts.of(heard.source),
                        heard.hopLimit,
                        heard.destinationPort,
                        ByteBuffer.wrap(payload)));
              }
            }));
    return new Run(simulation.run(), air);
  }

  static TransmissionSink sink(Consumer<Transmission> each) {
    return new TransmissionSink() {
      @Override
      public void accept(Transmission transmission) {
        each.accept(transmission);
      }

      @Override
      public void advanceTo(long timeNanos) {}

      @Override
      public void interrupt() {}
    };
  }

  List<Sent> sent(Predicate<Sent> wanted) {
    return air.stream().filter(wanted).toList();
  }

  Delivery data() {
    return outcome.figures().overall().data();
  }

  /** The delivery ratio of the packets made in these whole seconds. */
  double delivery(int from, int until) {
    var stretch = outcome.figures().overTime().subList(from, until);
    return (double) stretch.stream().mapToLong(second -> second.data().delivered()).sum()
        / stretch.stream().mapToLong(second -> second.data().sent()).sum();
  }

  Truth.Node truth(int node) {
    return outcome.truth().nodes().get(node);
  }
}
