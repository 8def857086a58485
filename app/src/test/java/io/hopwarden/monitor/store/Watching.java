package io.hopwarden.monitor.store;

import io.hopwarden.capture.Exhibit;
import io.hopwarden.detect.Attack;
import io.hopwarden.detect.Finding;
import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.features.Window;
import io.hopwarden.features.WindowColumn;
import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.Decision;
import io.hopwarden.protocol.Time;
import io.hopwarden.training.Reviewed;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Puts rows into a store as one watch would, at chosen times. */
final class Watching implements AutoCloseable {
  private static final long SESSION = 1;

  final Database database;
  long nowSeconds;

  Watching(Path file) throws IOException, SQLException {
    StoreFile.touch(file).close();
    database = StoreFile.write(file, 1000);
    database.script("PRAGMA synchronous = OFF");
    WindowRows.addColumns(database);
  }

  /** Against a node that has dropped packets for ten seconds, unless the verdict is normal. */
  static Alert alert(String node, Verdict verdict, long seconds, String text) {
    long time = seconds * Time.SECOND;
    var frame = new Exhibit(text, 7, time, 1, 90, ByteBuffer.wrap(new byte[] {0, -1, 39}), text);
    var finding =
        new Finding(Attack.GREYHOLE, verdict, text, time - 10 * Time.SECOND, List.of(frame));
    return Alert.of(
        time,
        new NodeReport(
            node,
            List.of(node, "10.0.0.1"),
            verdict,
            verdict == Verdict.MALICIOUS ? OptionalLong.of(time) : OptionalLong.empty(),
            verdict == Verdict.NORMAL ? List.of() : List.of(finding),
            Optional.empty(),
            50,
            20),
        Verdict.NORMAL);
  }

  Alert raise(String node, Verdict verdict, long seconds) throws SQLException {
    Alert alert = alert(node, verdict, seconds, "dropped 30 packets");
    AlertRows.insert(database, SESSION, alert, nowSeconds);
    return alert;
  }

  void decide(Alert alert, Decision.Kind kind) throws SQLException {
    DecisionRows.fromCommand(database, new Decision(alert.id(), kind), nowSeconds);
  }

  /** Windows of five seconds, in each of which the node drops packets. */
  void windows(String node, int count) throws SQLException {
    double[] values = new double[WindowColumn.values().length];
    Arrays.fill(values, 0.7);
    for (long i = 0; i < count; i++) {
      var period = new Window.Period(i, 5 * i * Time.SECOND, 5 * (i + 1) * Time.SECOND);
      WindowRows.insert(
          database, SESSION, new WindowRows.Row(node, period, 4, 3, 1, values), nowSeconds);
    }
  }

  List<Reviewed> windowsOf(String node) throws SQLException {
    var all = new ArrayList<Reviewed>();
    WindowRows.forEach(database, all::add);
    return all.stream().filter(window -> window.node().equals(node)).toList();
  }

  List<String> column(String sql) throws SQLException {
    return database.list(sql, row -> row.getString(1));
  }

  @Override
  public void close() throws SQLException {
    database.close();
  }
}
