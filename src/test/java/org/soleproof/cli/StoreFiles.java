package org.soleproof.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Reaches into a sweep's store, behind the program's back. */
final class StoreFiles {
  private StoreFiles() {}

  static Path file(Path store) {
    return store.resolve("sweep.sqlite");
  }

  static Path copy(Path store, Path target) throws IOException {
    Files.copy(file(store), file(Files.createDirectories(target)));
    return target;
  }

  /** False if one of the table's constraints forbids it. */
  static boolean update(Path store, String sql, Object... values) throws SQLException {
    try (Connection connection = connect(store);
        var statement = connection.prepareStatement(sql)) {
      for (int i = 0; i < values.length; i++) {
        statement.setObject(i + 1, values[i]);
      }
      statement.execute();
      return true;
    } catch (SQLiteException e) {
      if (e.getErrorCode() == SQLiteErrorCode.SQLITE_CONSTRAINT.code
          || e.getErrorCode() == SQLiteErrorCode.SQLITE_MISMATCH.code) {
        return false;
      }
      throw e;
    }
  }

  /** The first column of a query. */
  static List<Object> values(Path store, String sql) throws SQLException {
    List<Object> values = new ArrayList<>();
    try (Connection connection = connect(store);
        var query = connection.createStatement();
        var rows = query.executeQuery(sql)) {
      while (rows.next()) {
        values.add(rows.getObject(1));
      }
    }
    return values;
  }

  /** Makes it what the first release would have written. */
  static void dropChecksums(Path store) throws SQLException {
    update(store, "DROP TABLE checksum_1");
  }

  private static Connection connect(Path store) throws SQLException {
    return DriverManager.getConnection("jdbc:sqlite:" + file(store).toUri() + "?synchronous=off");
  }
}
