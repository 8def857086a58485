package io.hopwarden.cli;

import io.hopwarden.features.Windowing;
import io.hopwarden.monitor.store.Retention;
import io.hopwarden.monitor.store.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Whether {@code watch} keeps a history, and how much of it. */
final class StoreOptions {
  private static final double MOST = 1e6;

  @Spec CommandSpec spec;

  @Option(
      names = "--store",
      paramLabel = "FILE",
      description = "Keep the history in this SQLite file, and carry on from it. See 'history'.")
  @Nullable Path file;

  @Option(
      names = "--keep-days",
      paramLabel = "N",
      description = "How long the store keeps what is neither open nor decided (default: 30).")
  @Nullable Double days;

  @Option(
      names = "--keep-mb",
      paramLabel = "N",
      description = "How large the store may grow (default: 256).")
  @Nullable Double megabytes;

  Optional<Store> open(Windowing windowing, boolean withStretches, Terminal terminal)
      throws IOException {
    require(
        file != null || (days == null && megabytes == null),
        "--keep-days and --keep-mb need --store");
    require(
        days == null || (days > 0 && days <= MOST), "--keep-days must be above 0, up to a million");
    require(
        megabytes == null || (megabytes >= 1 && megabytes <= MOST),
        "--keep-mb must be from 1 to a million");
    if (file == null) {
      return Optional.empty();
    }
    var retention =
        new Retention(
            days == null
                ? Retention.DEFAULT.age()
                : Duration.ofSeconds(Math.round(days * Duration.ofDays(1).toSeconds())),
            megabytes == null ? Retention.DEFAULT.bytes() : Math.round(megabytes * (1 << 20)));
    return Optional.of(new Store(file, retention, windowing, withStretches, terminal::note));
  }

  private void require(boolean holds, String complaint) {
    if (!holds) {
      throw new ParameterException(spec.commandLine(), complaint);
    }
  }
}
