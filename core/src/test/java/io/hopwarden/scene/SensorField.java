package io.hopwarden.scene;

import static io.hopwarden.scene.Mesh.START;

import io.hopwarden.detect.Readings;
import io.hopwarden.detect.Settings;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** A square grid of sensors, numbered row by row, that report once a second to node 1. */
public final class SensorField {
  public static final Readings LAYOUT = Readings.parse("12:f32:5000");
  public static final double NOISE = 0.2;

  /** The UDP header, and the layout's offset. */
  private static final int READING = 8 + 12;

  public final Mesh mesh;
  private final Map<Integer, DoubleUnaryOperator> faults = new HashMap<>();
  private final int side;

  /** What there is to measure, at a column and row. */
  @FunctionalInterface
  public interface Quantity {
    double at(int x, int y, double seconds);
  }

  public SensorField(int side, long seed, Quantity quantity) {
    this.side = side;
    mesh = Mesh.line(side * side);
    mesh.random.setSeed(seed);
    for (int node : IntStream.rangeClosed(2, side * side).toArray()) {
      int x = (node - 1) % side;
      int y = (node - 1) / side;
      if (x > 0 && y > 0) {
        mesh.at(START / 2, () -> mesh.aodv.reply(node - side, 0, 0, node, node - side));
      }
      mesh.every(
          1, START + mesh.random.nextDouble(), () -> report(node, quantity.at(x, y, mesh.now())));
    }
  }

  /** Has a node change its readings from this time on. */
  public SensorField from(double seconds, int node, DoubleUnaryOperator fault) {
    mesh.at(seconds, () -> faults.put(node, fault));
    return this;
  }

  /** Has a relay add this to the readings of others. */
  public SensorField relayAdds(int node, float amount) {
    mesh.changes(
        node,
        packet -> {
          var body = ByteBuffer.wrap(packet.body);
          body.putFloat(READING, body.getFloat(READING) + (packet.source == node ? 0 : amount));
        });
    return this;
  }

  /** After two minutes of readings. */
  public Verdicts verdicts() {
    var sniffer = new Sniffer(Link.WIFI, Settings.DEFAULT.withReadings(LAYOUT));
    mesh.play(START + 120, sniffer);
    return sniffer.verdicts();
  }

  /** Packets go along their row, and then up the first column. */
  private void report(int node, double truth) {
    double reading = truth + NOISE * mesh.random.nextGaussian();
    Datagram packet = mesh.packet(node, 1);
    ByteBuffer.wrap(packet.body)
        .putFloat(READING, (float) faults.getOrDefault(node, same -> same).applyAsDouble(reading));
    mesh.carry(
        packet,
        IntStream.iterate(node, at -> at > 0, at -> (at - 1) % side > 0 ? at - 1 : at - side)
            .toArray());
  }
}
