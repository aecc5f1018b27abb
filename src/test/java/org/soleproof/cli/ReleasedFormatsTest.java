package org.soleproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What releases have written opens whole. These files must never be remade. */
class ReleasedFormatsTest {
  private static final Path RESOURCES = Path.of("src/test/resources");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "1, '--boards 5x8,7x7 --choose 4 --count', 5985, 10350 519 1101 0 8822",
    "2, --boards 3x27 --choose 6, 27132, 7532 0 46732 0 0"
  })
  void aHalfFinishedSweepIsReadMergedAndResumed(
      int version, String options, int settled, String totals) throws IOException, SQLException {
    Path store = Files.createDirectory(folder.resolve("store"));
    try (var connection =
            DriverManager.getConnection("jdbc:sqlite:" + store.resolve("sweep.sqlite"));
        var script = connection.createStatement()) {
      script.executeUpdate(
          Files.readString(RESOURCES.resolve("stores/version-" + version + ".sql")));
    }
    assertThat(Outcome.run("finds " + store + " --where any --to csv").out().lines())
        .filteredOn(row -> row.contains(",none,") || row.contains(",multiple,"))
        .hasSize(settled);
    Path merged = folder.resolve("merged");
    assertThat(Outcome.run("merge --store " + merged + " " + store).err()).isEmpty();
    for (Path resumed : new Path[] {store, merged}) {
      JsonNode line =
          Outcome.run("sweep reports/sweeps/hoff-21.yaml --json " + options + " --store " + resumed)
              .json()
              .get(0);
      assertThat(
              Stream.of("none", "unique", "multiple", "unknown", "count")
                  .map(field -> line.path(field).asText("0")))
          .containsExactly(totals.split(" ", -1));
    }
  }

  @Test
  void aComparisonFromElsewhereGivesItsReportsButTakesNoFurtherRun() throws IOException {
    Path stored = RESOURCES.resolve("comparison");
    String runs =
        Files.readString(stored.resolve("journal.jsonl")).replace("AMD EPYC", "Another machine");
    Path journal = Files.writeString(folder.resolve("journal.jsonl"), runs);
    String command =
        "compare " + stored.resolve("puzzle.yaml") + " --backends cover,sat4j --store " + folder;
    assertThat(Outcome.run(command + " --seeds 1").status()).isZero();
    assertThat(Files.readAllLines(folder.resolve("runs.csv")))
        .isEqualTo(Files.readAllLines(stored.resolve("runs.csv")));
    assertThat(folder.resolve("summary.json")).content().contains("Another machine");
    assertThat(Outcome.run(command + " --seeds 2").err()).contains("other terms");
    assertThat(journal).hasContent(runs);
  }

  @Test
  void aStrategyIsAccepted() {
    Path stored = RESOURCES.resolve("strategy");
    Outcome replayed =
        Outcome.run(
            "game " + stored.resolve("game.yaml") + " --replay " + stored.resolve("strategy.txt"));
    assertThat(replayed.out()).contains("ACCEPTED. Second wins");
  }
}
