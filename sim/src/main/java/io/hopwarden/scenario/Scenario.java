package io.hopwarden.scenario;

import io.hopwarden.capture.InputException;
import java.util.List;
import java.util.Optional;

/**
 * Everything that defines a run. {@link Scenarios} reads one.
 *
 * @param batteryJoules each node's energy at the start, or 0 for mains power
 * @param attackers one for each node that attacks, or for each pair that acts together
 */
public record Scenario(
    String name,
    long seed,
    double durationSeconds,
    Field field,
    Mobility mobility,
    Radio radio,
    Mac mac,
    Aodv aodv,
    Traffic traffic,
    Optional<Readings> readings,
    double batteryJoules,
    List<Attacker> attackers,
    List<Oddity> oddities,
    Capture capture,
    Defence defence,
    Admission admission,
    Origin origin) {

  /** The format of scenario files. A change to the meaning or default of a key raises it. */
  static final int VERSION = 1;

  private static final double MAX_SECONDS = 86_400;
  private static final long MAX_NODE_SECONDS = 20_000_000;

  /** Memory and the time for a frame grow with a node's neighbours. */
  private static final long MAX_LINKS = 3_000_000;

  static Scenario read(Section file, String defaultName) {
    long version = file.whole("version", VERSION, 1, Integer.MAX_VALUE);
    if (version > VERSION) {
      file.abandon("version", "is " + version + ", which needs a later release of hopwarden");
    }
    String name = file.text("name", defaultName);
    long seed = file.whole("seed", 1, 0, Long.MAX_VALUE);
    double seconds = file.number("duration_s", 100, 1, MAX_SECONDS);
    Section fieldKeys = file.table("field");
    Field field = Field.read(fieldKeys);
    if (field.nodes() * seconds > MAX_NODE_SECONDS) {
      file.refuse("duration_s", "times field.nodes is past the limit of " + MAX_NODE_SECONDS);
    }
    var bounds = new Bounds(field.nodes(), seconds);
    Mobility mobility = Mobility.read(file.table("mobility"), bounds);
    Radio radio = Radio.read(file.table("radio"));
    if (field.pairsWithin(radio.rangeMetres()) > MAX_LINKS) {
      fieldKeys.refuse(
          "nodes",
          "puts more than "
              + MAX_LINKS
              + " pairs of nodes in range of each other; widen the field, or lower radio.range_m");
    }
    Mac mac = Mac.read(file.table("mac"));
    Aodv aodv = Aodv.read(file.table("aodv"));
    Traffic traffic = Traffic.read(file.table("traffic"), field, bounds);
    Optional<Readings> readings = Readings.read(file.table("readings"), traffic);
    return new Scenario(
        name,
        seed,
        seconds,
        field,
        mobility,
        radio,
        mac,
        aodv,
        traffic,
        readings,
        file.table("battery").number("joules", 0, 0, 1e9),
        Attacker.read(file.tables("attacker"), bounds, readings.isPresent()),
        file.tables("oddity").stream().map(oddity -> Oddities.read(oddity, bounds)).toList(),
        Capture.read(file.table("capture")),
        Defence.read(file.table("defence")),
        Admission.read(file.table("admission"), bounds),
        new Origin(file));
  }

  public Scenario withSeed(long other) {
    return new Scenario(
        name,
        other,
        durationSeconds,
        field,
        mobility,
        radio,
        mac,
        aodv,
        traffic,
        readings,
        batteryJoules,
        attackers,
        oddities,
        capture,
        defence,
        admission,
        origin);
  }

  /** Where a detector finds the sensor readings, as {@code --reading} spells it. */
  public Optional<String> readingLayout() {
    return readings.map(present -> present.offset() + ":f32:" + traffic.port());
  }

  /** A file with every key spelt out, which gives this same run. */
  public String toml() {
    return origin.toml(seed);
  }

  /**
   * Words a fault that shows only once the nodes are placed, with the line that is to blame.
   *
   * @param key such as {@code field.nodes}, or a table such as {@code attacker}
   * @param problem the cause, and what to try
   */
  public InputException impossible(String key, String problem) {
    return new InputException(origin.place(key) + ": " + problem);
  }
}
