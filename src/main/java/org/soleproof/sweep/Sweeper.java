package org.soleproof.sweep;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Ticker;
import org.soleproof.result.BadInputException;
import org.soleproof.sweep.search.Plan;
import org.soleproof.sweep.search.Range;

/** Has the parts solved that a store lacks, and saves each as it comes. */
public final class Sweeper {
  private static final Duration PROGRESS_PERIOD = Duration.ofMillis(250);

  /**
   * Of a board's slices without a checksum, and of such results in all, so many are searched again.
   */
  private static final int MOST_RECHECKED = 16;

  /**
   * How far a sweep has come.
   *
   * @param boardsToPlan no part is solved until this is 0
   * @param done from 0 to 1, earlier runs included
   * @param unique the sets that are proved unique
   * @param candidates further sets for which a joint search has met one solution so far
   */
  public record Status(
      Duration elapsed,
      int boardsToPlan,
      double done,
      long unique,
      long candidates,
      Optional<Duration> remaining) {}

  private final Ledger ledger;
  private final Solver solver;
  private final long sets;
  private final Run run;
  private final List<Part> missing = new ArrayList<>();
  private long partsSeen;

  /** Saved parts that neither a checksum nor any other row vouches for. */
  private final List<Part> doubtful = new ArrayList<>();

  private int doubtfulResults;

  /** The sums so far of the range whose slices are coming in. */
  private long[] partial = {};

  private @Nullable Part latest;

  // Guarded by this, because progress is read on another thread.
  private int boardsToPlan;
  private double work;
  private double workMissing;
  private double workDone;
  private long unique;
  private long candidates;
  private Optional<Duration> expectedEnd = Optional.empty();

  private Sweeper(Store store, Run run) {
    this.ledger = store.ledger();
    this.solver = new Solver(store.catalogue());
    this.sets = store.catalogue().subsets().count();
    this.run = run;
    boardsToPlan = store.sweep().boards().size();
  }

  /**
   * Completes a shard of the store's sweep. What was saved before a stop or a fault stays saved.
   *
   * @param listener told a few times a second, from another thread
   */
  public static void sweep(
      Store store, Shard shard, Workers workers, Run run, Consumer<Status> listener)
      throws Stopped {
    var sweeper = new Sweeper(store, run);
    var ticker = new Ticker(PROGRESS_PERIOD, () -> listener.accept(sweeper.status()));
    try (ticker) {
      for (int board = 0; board < store.sweep().boards().size(); board++) {
        sweeper.listMissing(board, shard);
      }
      if (!sweeper.missing.isEmpty()) {
        if (!sweeper.doubtful.isEmpty()) {
          workers.solve(sweeper.solver, sweeper.doubtful, run, sweeper.ledger::confirm);
        }
        Duration start = run.elapsed();
        workers.solve(
            sweeper.solver,
            sweeper.missing,
            run,
            (part, counts) -> sweeper.save(part, counts, start));
      }
    } catch (OutOfMemoryError e) {
      throw Stopped.outOfMemory();
    } catch (StoreFault e) {
      throw e.isDamage() ? new BadInputException(e.about(store.name()), e) : e;
    }
  }

  private void listMissing(int board, Shard shard) throws Stopped {
    run.checkpoint();
    if (ledger.plan(board).isEmpty()) {
      ledger.addPlan(board, solver.plan(board, run));
    }
    Plan plan = ledger.plan(board).orElseThrow();
    Set<Range> finished = new HashSet<>(ledger.finished(board));
    Map<Long, Set<Integer>> saved = ledger.slices(board);
    double all = 0;
    double lacking = 0;
    for (long first = 0; first < sets; first += plan.rangeSize()) {
      Range range = plan.rangeAt(first, sets);
      for (int slice = 0; slice < plan.slices(); slice++) {
        if (shard.has(partsSeen++)) {
          var part = new Part(board, plan, range, slice);
          all += part.work(sets);
          if (!finished.contains(range) && !saved.getOrDefault(first, Set.of()).contains(slice)) {
            missing.add(part);
            lacking += part.work(sets);
          }
        }
      }
    }
    if (lacking > 0 && !ledger.checksums().has(Schema.Table.PLAN, board)) {
      StoreFault.require(solver.canFollow(board, plan, run), "a plan does not fit its board");
    }
    listDoubtful(board, plan);
    addBoard(all, lacking, ledger.totals(board).unique());
  }

  /**
   * Slices add up only if the plan's number of them is the one that they were cut by, and nothing
   * but a search tells. Nor does anything tie a result without finds to its board and range.
   */
  private void listDoubtful(int board, Plan plan) {
    List<Part> slices = new ArrayList<>();
    ledger
        .slices(board)
        .forEach(
            (first, saved) ->
                saved.forEach(
                    slice -> slices.add(new Part(board, plan, plan.rangeAt(first, sets), slice))));
    // The longest counts say most; an empty slice may be empty however it is cut.
    slices.stream()
        .filter(part -> !ledger.isSummed(part))
        .map(part -> Map.entry(part, -ledger.slice(part).orElseThrow().length))
        .sorted(Map.Entry.comparingByValue())
        .limit(MOST_RECHECKED)
        .map(Map.Entry::getKey)
        .forEach(doubtful::add);
    for (Range range : ledger.finished(board)) {
      var part = new Part(board, plan, range, 0);
      if (plan.slices() == 1
          && doubtfulResults < MOST_RECHECKED
          && !ledger.isSummed(part)
          && ledger.totals(board, range).unique() == 0) {
        doubtful.add(part);
        doubtfulResults++;
      }
    }
  }

  private synchronized void addBoard(double all, double lacking, long finds) {
    boardsToPlan--;
    work += all;
    workMissing += lacking;
    unique += finds;
  }

  private void save(Part part, byte[] counts, Duration start) {
    boolean finished = ledger.add(part, counts, /* summed= */ true);
    long ones =
        finished ? ledger.totals(part.board(), part.range()).unique() : onesSoFar(part, counts);
    synchronized (this) {
      unique += finished ? ones : 0;
      candidates = finished ? 0 : ones;
      workDone += part.work(sets);
      double millis = (double) run.elapsed().minus(start).toMillis();
      expectedEnd = Optional.of(start.plusMillis((long) (millis * workMissing / workDone)));
    }
  }

  private long onesSoFar(Part part, byte[] counts) {
    if (latest != null && latest.board() == part.board() && latest.range().equals(part.range())) {
      PackedCounts.addTo(partial, counts);
    } else {
      partial = ledger.sumOfSlices(part.board(), part.range());
    }
    latest = part;
    return Arrays.stream(partial).filter(count -> count == 1).count();
  }

  private synchronized Status status() {
    Duration elapsed = run.elapsed();
    return new Status(
        elapsed,
        boardsToPlan,
        work == 0 ? 0 : 1 - (workMissing - workDone) / work,
        unique,
        candidates,
        expectedEnd.map(end -> end.minus(elapsed)).filter(left -> !left.isNegative()));
  }
}
