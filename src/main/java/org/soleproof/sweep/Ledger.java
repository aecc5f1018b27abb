package org.soleproof.sweep;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.soleproof.backend.Saturating;
import org.soleproof.sweep.search.Plan;
import org.soleproof.sweep.search.Range;

/**
 * The plans and results in a store. Each part is saved in one transaction under its own key, so it
 * is there once or not at all. The last slice of a range turns all of them into its result.
 */
final class Ledger {
  /** The table {@code find} is a convenience for SQL, and must not outgrow the results. */
  private static final int FINDS_LISTED_A_RANGE = 20_000;

  private static final String OF_RANGE = " WHERE board = ? AND first_set = ?";

  private final Database database;
  private final Catalogue catalogue;

  Ledger(Database database, Catalogue catalogue) {
    this.database = database;
    this.catalogue = catalogue;
  }

  Optional<Plan> plan(int board) {
    return database
        .query(
            "SELECT method, range_size, slices, work FROM plan WHERE board = ?",
            row ->
                new Plan(
                    Plan.Method.valueOf(row.getString(1)),
                    row.getInt(2),
                    row.getInt(3),
                    row.getLong(4)),
            board)
        .stream()
        .findFirst();
  }

  void addPlan(int board, Plan plan) {
    database.atomically(
        () -> {
          if (plan.method() == Plan.Method.FRONTIER) {
            database.execute("PRAGMA user_version = " + Store.FRONTIER_VERSION);
          }
          database.execute(
              "INSERT INTO plan VALUES (?, ?, ?, ?, ?)",
              board,
              plan.method().name(),
              plan.rangeSize(),
              plan.slices(),
              plan.work());
        });
  }

  /** The ranges that have a result, in order. */
  List<Range> finished(int board) {
    return database.query(
        "SELECT first_set, sets FROM result WHERE board = ? ORDER BY 1",
        row -> new Range(row.getLong(1), row.getInt(2)),
        board);
  }

  /** For each range that has no result yet, by its first set, the slices that are saved. */
  Map<Long, Set<Integer>> slices(int board) {
    Map<Long, Set<Integer>> slices = new TreeMap<>();
    database
        .query(
            "SELECT first_set, slice FROM slice WHERE board = ?",
            row -> Map.entry(row.getLong(1), row.getInt(2)),
            board)
        .forEach(
            slice ->
                slices
                    .computeIfAbsent(slice.getKey(), unused -> new TreeSet<>())
                    .add(slice.getValue()));
    return slices;
  }

  Optional<byte[]> result(int board, Range range) {
    return counts("SELECT counts FROM result" + OF_RANGE, board, range.first());
  }

  Optional<byte[]> slice(Part part) {
    return counts(
        "SELECT counts FROM slice" + OF_RANGE + " AND slice = ?",
        part.board(),
        part.range().first(),
        part.slice());
  }

  private Optional<byte[]> counts(String sql, Object... key) {
    return database.query(sql, row -> row.getBytes(1), key).stream().findFirst();
  }

  /** Saves a part that is not saved yet, and says whether that finishes its range. */
  boolean add(Part part, byte[] counts) {
    Object[] key = {part.board(), part.range().first()};
    boolean last =
        database.number("SELECT count(*) FROM slice" + OF_RANGE, key) == part.plan().slices() - 1;
    database.atomically(
        () -> {
          database.execute(
              "INSERT INTO slice VALUES (?, ?, ?, ?)", key[0], key[1], part.slice(), counts);
          if (last) {
            finish(part.board(), part.range(), sumOfSlices(part.board(), part.range()));
          }
        });
    return last;
  }

  long[] sumOfSlices(int board, Range range) {
    long[] sums = new long[range.size()];
    database
        .query("SELECT counts FROM slice" + OF_RANGE, row -> row.getBytes(1), board, range.first())
        .forEach(slice -> PackedCounts.addTo(sums, slice));
    return sums;
  }

  /** Saves the whole result of a range that has none yet. */
  void addResult(int board, Range range, long[] counts) {
    database.atomically(() -> finish(board, range, counts));
  }

  private void finish(int board, Range range, long[] counts) {
    boolean counting = catalogue.sweep().question().counting();
    long[] sets = new long[3];
    long solutions = 0;
    List<Object[]> finds = new ArrayList<>();
    for (int i = 0; i < counts.length; i++) {
      sets[(int) Math.min(2, counts[i])]++;
      solutions = counting ? Saturating.sum(solutions, counts[i]) : 0;
      if (counts[i] == 1 && finds.size() < FINDS_LISTED_A_RANGE) {
        long set = range.first() + i;
        finds.add(
            new Object[] {
              board,
              set,
              String.join(", ", catalogue.pieceNames(set)),
              catalogue.emptyCells(board, set)
            });
      }
    }
    database.execute("DELETE FROM slice" + OF_RANGE, board, range.first());
    database.execute(
        "INSERT INTO result VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        board,
        range.first(),
        range.size(),
        sets[0],
        sets[1],
        sets[2],
        solutions,
        PackedCounts.pack(counts, counting));
    database.executeEach("INSERT INTO find VALUES (?, ?, ?, ?)", finds);
  }

  long uniqueIn(int board, Range range) {
    return database.number("SELECT unique_sets FROM result" + OF_RANGE, board, range.first());
  }

  Totals totals(int board) {
    return database
        .query(
            "SELECT none_sets, unique_sets, multiple_sets, solutions FROM result WHERE board = ?",
            row ->
                new Totals(
                    0,
                    row.getLong(1),
                    row.getLong(2),
                    row.getLong(3),
                    BigInteger.valueOf(row.getLong(4))),
            board)
        .stream()
        .reduce(Totals.unknown(catalogue.subsets().count()), Totals::plus);
  }

  /** The numbers of near-solutions that have been counted, by set. */
  Map<Long, Long> near(int board) {
    Map<Long, Long> near = new HashMap<>();
    database
        .query(
            "SELECT set_number, near_solutions FROM near WHERE board = ?",
            row -> Map.entry(row.getLong(1), row.getLong(2)),
            board)
        .forEach(entry -> near.put(entry.getKey(), entry.getValue()));
    return near;
  }

  void addNear(int board, long set, long count) {
    database.execute("INSERT OR IGNORE INTO near VALUES (?, ?, ?)", board, set, count);
  }
}
