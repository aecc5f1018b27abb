package org.soleproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A store with one thing wrong is refused as damaged, or gives what the sound one gives. For
 * longer: {@code -Dfuzz.rounds=20 -Dfuzz.seed=2}.
 */
class DamagedStoreTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1);
  private static final long SEED = Long.getLong("fuzz.seed", 1);
  private static final String SWEEP = "sweep reports/sweeps/hoff-21.yaml --threads 1 --json ";

  /** The first board is one part, and the second has eight slices. */
  private static final String JOINT = SWEEP + "--boards 5x6,6x7 --choose 3 --count ";

  @TempDir static Path folder;
  private static int copies;

  /** Half a sweep of two boards, with a row in each table. */
  private static Path half;

  private static Path released;
  private static List<String> right;

  @BeforeAll
  static void sweepHalf() throws IOException, SQLException {
    half = folder.resolve("half");
    assertThat(Outcome.run(JOINT + "--shard 1/2 --store " + half).status()).isZero();
    assertThat(Outcome.run("finds " + half + " --where any --set 7 --rank near").status()).isZero();
    released = copy(half);
    StoreFiles.dropChecksums(released);
    right = outcomes(copy(half)).stream().map(DamagedStoreTest::totals).toList();
  }

  private static Path copy(Path store) throws IOException {
    return StoreFiles.copy(store, folder.resolve("copy" + copies++));
  }

  private static List<Outcome> outcomes(Path store) {
    return List.of(
        Outcome.run("finds " + store + " --where solvable --json"),
        Outcome.run("merge --json --store " + store + "-merged " + store),
        Outcome.run(JOINT + "--store " + store));
  }

  private static String totals(Outcome outcome) {
    return outcome.out().replaceAll("\"seconds\":[^,}]*", "");
  }

  /**
   * Without checksums nothing implies names, the options or near-solutions, and none changes a
   * total.
   */
  private static String guarded(String totals, boolean summed) {
    return summed
        ? totals
        : totals.replaceAll(
            ",?\"(name|board|scope|symmetry)\":\"(\\\\.|[^\"\\\\])*\"|,\"(nearSolutions|emptyCells)\":-?\\d+",
            "");
  }

  private static void assertRefusedOrRight(Path store, String damage, boolean summed) {
    List<Outcome> outcomes = outcomes(store);
    for (int i = 0; i < outcomes.size(); i++) {
      Outcome outcome = outcomes.get(i);
      if (outcome.status() == 0) {
        assertThat(guarded(totals(outcome), summed))
            .as("%s, command %d", damage, i)
            .isEqualTo(guarded(right.get(i), summed));
      } else {
        assertDamaged(outcome, damage);
      }
    }
  }

  private static void assertDamaged(Outcome outcome, String damage) {
    assertThat(outcome.err()).as(damage).contains("damaged");
    assertThat(outcome.status()).as(damage).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @Timeout(1200)
  void anyOneValueIsChanged(boolean summed) throws IOException, SQLException {
    Path sound = summed ? half : released;
    var random = new Random(SEED);
    for (Object table :
        StoreFiles.values(sound, "SELECT name FROM sqlite_schema WHERE type = 'table'")) {
      List<Object> columns =
          StoreFiles.values(sound, "SELECT name FROM pragma_table_info('" + table + "')");
      String all = columns.stream().map(String::valueOf).collect(joining(", "));
      for (Object column : columns) {
        List<Object> values =
            StoreFiles.values(sound, "SELECT " + column + " FROM " + table + " ORDER BY " + all);
        for (int round = 0; round < ROUNDS; round++) {
          int row = random.nextInt(values.size());
          Object value = mutated(values.get(row), values, random);
          String sql =
              "UPDATE %s SET %s = ? WHERE (%s) = (SELECT %s FROM %s ORDER BY %s LIMIT 1 OFFSET %d)"
                  .formatted(table, column, all, all, table, all, row);
          Path store = copy(sound);
          if (StoreFiles.update(store, sql, value)) {
            assertRefusedOrRight(
                store, table + "." + column + " in row " + row + " = " + value, summed);
          }
        }
      }
    }
  }

  private static Object mutated(Object value, List<Object> column, Random random) {
    int way = random.nextInt(8);
    if (way == 0) {
      return List.<Object>of("", "text", 0, -1, 0.5, Long.MAX_VALUE, new byte[] {1})
          .get(random.nextInt(7));
    }
    if (way == 1) {
      return column.get(random.nextInt(column.size()));
    }
    if (value instanceof Number number) {
      return way == 2
          ? number.longValue() - 1
          : number.longValue() ^ (1L << random.nextInt(way < 6 ? 4 : Long.SIZE));
    }
    return value instanceof byte[] bytes
        ? flipped(bytes, random)
        : new String(flipped(value.toString().getBytes(UTF_8), random), UTF_8);
  }

  private static byte[] flipped(byte[] bytes, Random random) {
    byte[] changed = Arrays.copyOf(bytes, Math.max(1, bytes.length));
    changed[random.nextInt(changed.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
    return changed;
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @Timeout(1200)
  void anyOneBitOfTheFileIsFlipped(boolean summed) throws IOException {
    Path sound = summed ? half : released;
    byte[] bytes = Files.readAllBytes(StoreFiles.file(sound));
    // Most of the file is unused, and zero.
    int[] used =
        IntStream.range(0, bytes.length).filter(at -> at < 100 || bytes[at] != 0).toArray();
    var random = new Random(SEED);
    for (int round = 0; round < 15 * ROUNDS; round++) {
      int at = used[random.nextInt(round % 5 == 0 ? 100 : used.length)];
      int bit = random.nextInt(Byte.SIZE);
      byte[] changed = bytes.clone();
      changed[at] ^= (byte) (1 << bit);
      Path store = copy(sound);
      Files.write(StoreFiles.file(store), changed);
      assertRefusedOrRight(store, "bit " + bit + " of byte " + at, summed);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE result SET unique_sets = unique_sets + 1",
        "UPDATE result SET solutions = solutions + 1",
        "UPDATE result SET sets = sets + (1 << 32)",
        "UPDATE result SET board = 1",
        "UPDATE plan SET method = 'JIONT'",
        "UPDATE plan SET method = 'EACH' WHERE board = 0",
        "UPDATE plan SET range_size = 0 WHERE board = 1",
        "UPDATE plan SET slices = 4 WHERE board = 1",
        "UPDATE board SET name = '5x6'",
        "UPDATE board SET design = 'family: pecking' WHERE board = 0",
        "UPDATE sweep SET counting = 0",
        "UPDATE find SET pieces = 'others'",
        "DELETE FROM find WHERE set_number = (SELECT max(set_number) FROM find)",
        "DELETE FROM plan WHERE board = 1",
        "ALTER TABLE near RENAME TO far"
      })
  void aStoreWithoutChecksumsIsHeldToItselfAndLeftAsItIs(String damage)
      throws IOException, SQLException {
    Path store = copy(released);
    StoreFiles.update(store, damage);
    byte[] before = Files.readAllBytes(StoreFiles.file(store));
    outcomes(store).forEach(outcome -> assertDamaged(outcome, damage));
    assertThat(StoreFiles.file(store)).hasBinaryContent(before);
    assertThat(Path.of(store + "-merged")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE plan SET slices = 9 WHERE board = 1",
        "UPDATE slice SET slice = 0 WHERE slice = 1"
      })
  void slicesWithoutChecksumsAreSearchedAgainOrHeldToOtherShards(String damage)
      throws IOException, SQLException {
    Path store = copy(released);
    StoreFiles.update(store, damage);
    Path other = folder.resolve("other" + copies);
    Outcome.run(JOINT + "--shard 2/2 --store " + other);
    assertDamaged(Outcome.run("merge --store " + other + " " + store), damage);
    // Merging a store into a new one does not make its slices trusted.
    Outcome.run("merge --store " + store + "-merged " + store);
    assertDamaged(Outcome.run(JOINT + "--store " + store + "-merged"), damage);
    assertDamaged(Outcome.run(JOINT + "--store " + store), damage);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE sweep SET symmetry = 'NONE'",
        "UPDATE sweep SET take_apart = 1",
        "UPDATE near SET near_solutions = near_solutions + 1",
        "UPDATE slice SET slice = 0 WHERE slice = 1",
        "DELETE FROM near"
      })
  void checksumsGuardWhatNothingElseImplies(String damage) throws IOException, SQLException {
    Path store = copy(half);
    StoreFiles.update(store, damage);
    outcomes(store).forEach(outcome -> assertDamaged(outcome, damage));
  }

  @Test
  void aStoreThatTheFirstReleaseWentOnWithIsSound() throws IOException, SQLException {
    Path store = copy(half);
    Outcome.run(JOINT + "--store " + store);
    StoreFiles.update(store, "DELETE FROM checksum_1 WHERE row_key = 'result 1 0'");
    StoreFiles.update(store, "INSERT INTO checksum_1 VALUES ('slice 1 0 1', 12345)");
    assertThat(totals(Outcome.run(JOINT + "--store " + store))).isEqualTo(right.get(2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PRAGMA user_version = 1",
        "UPDATE plan SET range_size = range_size + 1",
        "UPDATE plan SET slices = 3",
        "UPDATE plan SET method = 'JOINT'",
        "UPDATE result SET first_set = 1 WHERE first_set = 0",
        "UPDATE result SET first_set = sets WHERE first_set = 0"
      })
  void aReleasedStoreOfRangesIsHeldToItsPlan(String damage) throws IOException, SQLException {
    Path store = Files.createDirectory(folder.resolve("ranges" + copies++));
    try (var connection = DriverManager.getConnection("jdbc:sqlite:" + StoreFiles.file(store));
        var script = connection.createStatement()) {
      script.executeUpdate(Files.readString(Path.of("src/test/resources/stores/version-2.sql")));
    }
    assertThat(StoreFiles.update(store, damage)).isTrue();
    assertDamaged(Outcome.run(SWEEP + "--boards 3x27 --choose 6 --store " + store), damage);
  }
}
