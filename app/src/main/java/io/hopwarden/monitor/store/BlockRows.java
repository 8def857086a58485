package io.hopwarden.monitor.store;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TypedAddress;
import java.sql.SQLException;
import java.util.Set;
import java.util.stream.Collectors;

/** The table of link addresses that have been blocked and not yet released. */
final class BlockRows {
  private BlockRows() {}

  static Set<Address> read(Database database) throws SQLException {
    return database.list("SELECT link FROM blocks", row -> row.getString(1)).stream()
        .flatMap(link -> TypedAddress.parseNode(link).stream())
        .collect(Collectors.toSet());
  }

  static void replace(Database database, Set<Address> links) throws SQLException {
    database.update("DELETE FROM blocks");
    for (Address link : links) {
      database.update("INSERT INTO blocks VALUES (?)", link.toString());
    }
  }
}
