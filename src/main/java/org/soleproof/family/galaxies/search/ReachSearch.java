package org.soleproof.family.galaxies.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.geometry.Board;
import org.soleproof.proof.DirectSearch;
import org.soleproof.proof.Witness;

/**
 * Backtracking over {@link Claims}, which branches where it has failed most often for the fewest
 * claimants.
 */
public record ReachSearch(Pairs pairs, Function<Filling, Witness> decoder) implements DirectSearch {
  @Override
  public String name() {
    return "reach";
  }

  @Override
  public void list(Run run, Sink sink) throws Stopped {
    var walk = new Walk(pairs, run);
    if (walk.claims.settle()) {
      walk.visit(
          walk.claims.openCells(),
          () -> sink.accept(decoder.apply(walk.claims.filling()), BigInteger.ONE));
    }
  }

  /** Multiplies the counts of the areas that no galaxy joins. */
  @Override
  public Optional<Tally> count(Run run) throws Stopped {
    var walk = new Walk(pairs, run);
    if (!walk.claims.settle()) {
      return Optional.of(Tally.ZERO);
    }
    List<int[]> areas = independentAreas(walk.claims);
    // Until every area is known to have a solution, no product is a lower bound.
    for (int[] area : areas) {
      if (walk.visit(area, () -> false) == 0) {
        return Optional.of(Tally.ZERO);
      }
    }
    run.addFound(1);
    BigInteger total = BigInteger.ONE;
    for (int[] area : areas) {
      // Short of the largest long, where a run stops.
      long each = total.bitLength() < Integer.SIZE ? total.longValue() : 0;
      var first = new AtomicBoolean(true);
      total =
          total.multiply(
              BigInteger.valueOf(
                  walk.visit(
                      area,
                      () -> {
                        run.addFound(first.getAndSet(false) ? 0 : each);
                        return true;
                      })));
    }
    return Optional.of(new Tally(total, total));
  }

  private List<int[]> independentAreas(Claims claims) {
    List<int[]> areas = new ArrayList<>();
    var cellsSeen = new BitSet();
    var galaxiesSeen = new BitSet();
    for (int start : claims.openCells()) {
      var area = new IntQueue();
      IntConsumer enter =
          cell -> {
            if (claims.isOpen(cell) && !cellsSeen.get(cell)) {
              cellsSeen.set(cell);
              area.add(cell);
            }
          };
      enter.accept(start);
      for (int next = 0; next < area.size(); next++) {
        for (int index = 0; index < pairs.countAt(area.get(next)); index++) {
          int pair = pairs.at(area.get(next), index);
          int galaxy = pairs.galaxyOf(pair);
          if (claims.isPossible(pair) && !galaxiesSeen.get(galaxy)) {
            galaxiesSeen.set(galaxy);
            IntStream.range(pairs.firstOf(galaxy), pairs.firstOf(galaxy + 1))
                .filter(claims::isPossible)
                .flatMap(own -> IntStream.of(pairs.cell(own, 0), pairs.cell(own, 1)))
                .forEach(enter);
          }
        }
      }
      if (!area.isEmpty()) {
        areas.add(area.toArray());
      }
    }
    return areas;
  }

  private static final class Walk {
    private final Pairs pairs;
    private final Run run;
    private final Claims claims;
    private final float[] failures;

    Walk(Pairs pairs, Run run) throws Stopped {
      run.checkpoint();
      this.pairs = pairs;
      this.run = run;
      claims = new Claims(pairs, run);
      failures = new float[pairs.puzzle().board().area()];
    }

    /**
     * Goes through the ways to share out these cells while the visitor says to go on, and returns
     * how many it saw.
     */
    long visit(int[] cells, BooleanSupplier visitor) throws Stopped {
      int start = claims.mark();
      int[] guesses = new int[cells.length];
      int[] marks = new int[cells.length];
      int depth = 0;
      long seen = 0;
      int cell = Board.NO_CELL;
      while (true) {
        run.checkpoint();
        if (claims.settle()) {
          cell = mostUrgent(cells);
          if (cell != Board.NO_CELL) {
            marks[depth] = claims.mark();
            guesses[depth] = likeliestPair(cell);
            claims.take(guesses[depth++]);
            continue;
          }
          seen++;
          if (!visitor.getAsBoolean()) {
            break;
          }
        } else {
          failures[claims.strandedCell()]++;
          failures[cell == Board.NO_CELL ? claims.strandedCell() : cell]++;
        }
        if (depth == 0) {
          break;
        }
        claims.undoTo(marks[--depth]);
        claims.ruleOut(guesses[depth]);
        cell = pairs.cell(guesses[depth], 0);
      }
      claims.undoTo(start);
      return seen;
    }

    private int mostUrgent(int[] cells) {
      int best = Board.NO_CELL;
      float bestUrgency = 0;
      for (int cell : cells) {
        if (claims.isOpen(cell) && failures[cell] + 1 > bestUrgency * claims.claimants(cell)) {
          best = cell;
          bestUrgency = (failures[cell] + 1) / claims.claimants(cell);
        }
      }
      return best;
    }

    /** The one that comes soonest in its galaxy, and so lies nearest to a dot. */
    private int likeliestPair(int cell) {
      int best = Pairs.NONE;
      int bestRank = Integer.MAX_VALUE;
      for (int index = 0; index < pairs.countAt(cell); index++) {
        int pair = pairs.at(cell, index);
        int rank = pair - pairs.firstOf(pairs.galaxyOf(pair));
        if (claims.isPossible(pair) && rank < bestRank) {
          best = pair;
          bestRank = rank;
        }
      }
      return best;
    }
  }
}
