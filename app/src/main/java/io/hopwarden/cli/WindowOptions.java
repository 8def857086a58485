package io.hopwarden.cli;

import io.hopwarden.detect.Readings;
import io.hopwarden.detect.Settings;
import io.hopwarden.features.Windowing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How runs are cut into windows, for {@code features} and for the methods that judge them. */
final class WindowOptions {
  @Option(
      names = "--window",
      paramLabel = "SECONDS",
      description = "The length of a window of behaviour (default: 5).")
  double seconds = Windowing.DEFAULT.seconds();

  @Option(
      names = "--reading",
      paramLabel = Readings.SYNTAX,
      description =
          "Where a sensor reading lies in the UDP or TCP payload, to look for false data injection:"
              + " 12:f32, or 4:i16le:5683 for one port. Types: u8, i8, u16, i16, u32, i32, f32, f64;"
              + " add le for little-endian.")
  @Nullable String reading;

  /** A bad value is an {@link IllegalArgumentException} whose message is for the user. */
  Windowing windowing(Settings settings) {
    return new Windowing(
        seconds, reading == null ? settings : settings.withReadings(Readings.parse(reading)));
  }
}
