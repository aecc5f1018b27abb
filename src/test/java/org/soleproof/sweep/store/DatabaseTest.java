package org.soleproof.sweep.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
  /** Here two slashes lead to the root, as on Windows they lead to a server. */
  @Test
  void theServerOfAShareBecomesPartOfThePath(@TempDir Path folder) throws SQLException {
    Path file = folder.resolve("a b.sqlite");
    URI share = URI.create("file:/" + file.toUri().getRawPath());
    assertThat(share.getAuthority()).isNotEmpty();
    try (var connection = DriverManager.getConnection("jdbc:sqlite:" + Database.location(share));
        var statement = connection.createStatement()) {
      statement.execute("CREATE TABLE made (x)");
    }
    assertThat(file).isNotEmptyFile();
  }
}
