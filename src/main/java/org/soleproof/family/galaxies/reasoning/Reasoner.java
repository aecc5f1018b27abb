package org.soleproof.family.galaxies.reasoning;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.galaxies.reasoning.Deduction.Technique;
import org.soleproof.family.galaxies.search.Claims;
import org.soleproof.family.galaxies.search.Galaxies;
import org.soleproof.family.galaxies.search.IntQueue;
import org.soleproof.family.galaxies.search.Pairs;
import org.soleproof.geometry.Board;

/**
 * Solves as a person does, and turns to a harder technique only when the easier ones give nothing.
 */
public final class Reasoner {
  /** A trial may place this many further pairs of cells before it has to fail. */
  static final int LONGEST_TRIAL = 6;

  /** Nobody tries out a cell that more galaxies than this could own. */
  private static final int MOST_CLAIMANTS_TRIED = 3;

  private final Pairs pairs;
  private final Galaxies puzzle;
  private final Board board;
  private final Run run;
  private final Claims claims;
  private final @Nullable Consumer<Deduction> listener;
  private int lastTried;

  private Reasoner(Pairs pairs, Run run, @Nullable Consumer<Deduction> listener) {
    this.pairs = pairs;
    this.run = run;
    this.listener = listener;
    puzzle = pairs.puzzle();
    board = puzzle.board();
    claims = new Claims(pairs, run);
  }

  public static Reasoner explaining(Pairs pairs, Run run, Consumer<Deduction> listener) {
    return new Reasoner(pairs, run, listener);
  }

  /** Reaches the same grade faster, because it need not find the easiest reason for each step. */
  public static Reasoner grading(Pairs pairs, Run run) {
    return new Reasoner(pairs, run, null);
  }

  /** The grade that the puzzle needs, or empty if techniques up to the limit do not solve it. */
  public Optional<Grade> solve(Grade limit) throws Stopped {
    for (int galaxy = 0; galaxy < puzzle.dots().size(); galaxy++) {
      for (int cell : board.cellsUnder(puzzle.dots().get(galaxy).site())) {
        tell(Technique.DOT, cell, galaxy, "");
      }
    }
    Grade grade = Grade.EASY;
    while (!claims.isContradicted() && openCells().length > 0) {
      run.checkpoint();
      if ((listener != null || grade == Grade.EASY) && membership()) {
        continue;
      }
      if (limit != Grade.EASY && reach()) {
        grade = grade == Grade.EASY ? Grade.MEDIUM : grade;
      } else if (limit == Grade.HARD && !claims.isContradicted() && trial()) {
        grade = Grade.HARD;
      } else {
        return Optional.empty();
      }
    }
    return claims.settle() ? Optional.of(grade) : Optional.empty();
  }

  public int[] openCells() {
    return claims.openCells();
  }

  /**
   * A cell can only join a galaxy that borders on its open area, and for which the opposite cell is
   * open.
   */
  private boolean membership() {
    int before = claims.mark();
    boolean[] seen = new boolean[board.area()];
    var area = new IntQueue();
    for (int start : openCells()) {
      if (!seen[start] && claims.isOpen(start)) {
        int[] bordering = explore(start, area, seen);
        for (int next = 0; next < area.size() && !claims.isContradicted(); next++) {
          joinOnlyFit(area.get(next), bordering);
        }
      }
    }
    return claims.mark() > before;
  }

  /** Collects the open area round a cell, and returns the galaxies that border on it. */
  private int[] explore(int start, IntQueue area, boolean[] seen) {
    var bordering = new BitSet();
    area.clear();
    area.add(start);
    seen[start] = true;
    for (int next = 0; next < area.size(); next++) {
      for (int side = 0; side < Board.SIDES; side++) {
        int cell = board.neighbour(area.get(next), side);
        if (cell != Board.NO_CELL && claims.owner(cell) != Galaxies.NO_GALAXY) {
          bordering.set(claims.owner(cell));
        } else if (cell != Board.NO_CELL && !seen[cell]) {
          seen[cell] = true;
          area.add(cell);
        }
      }
    }
    return bordering.stream().toArray();
  }

  private void joinOnlyFit(int cell, int[] bordering) {
    int only = Galaxies.NO_GALAXY;
    for (int galaxy : bordering) {
      int opposite = board.opposite(cell, puzzle.dots().get(galaxy).site());
      if (opposite != Board.NO_CELL && claims.isOpen(opposite)) {
        if (only != Galaxies.NO_GALAXY) {
          return;
        }
        only = galaxy;
      }
    }
    int pair = claims.isOpen(cell) ? pairs.find(only, cell) : Pairs.NONE;
    if (pair != Pairs.NONE && claims.isPossible(pair)) {
      claims.take(pair);
      tellTaken(Technique.MEMBERSHIP, cell);
    }
  }

  private boolean reach() throws Stopped {
    if (listener == null) {
      return claims.settle(Integer.MAX_VALUE) > 0;
    }
    while (claims.retraceOne()) {
      run.checkpoint();
    }
    // On a large board, looking for an easier step after every single one would take too long.
    int taken = 0;
    while (taken <= board.area() / 256 && tellTaken(Technique.REACH, claims.takeOnlyClaimant())) {
      taken++;
    }
    return taken > 0 || tellTaken(Technique.BRIDGE, claims.takeBridge());
  }

  /** Goes round the board from the last success, so that a large one is not tried over and over. */
  private boolean trial() throws Stopped {
    for (int claimants = 2; claimants <= MOST_CLAIMANTS_TRIED; claimants++) {
      for (int step = 0; step < board.area(); step++) {
        int cell = (lastTried + step) % board.area();
        if (claims.isOpen(cell) && claims.claimants(cell) == claimants && refuteOne(cell)) {
          lastTried = cell;
          return true;
        }
      }
    }
    return false;
  }

  private boolean refuteOne(int cell) throws Stopped {
    for (int index = 0; index < pairs.countAt(cell); index++) {
      int pair = pairs.at(cell, index);
      if (claims.isPossible(pair)) {
        int mark = claims.mark();
        claims.take(pair);
        int steps = claims.settle(LONGEST_TRIAL);
        boolean fails = claims.isContradicted() && steps <= LONGEST_TRIAL;
        if (fails) {
          tell(Technique.TRIAL, cell, pairs.galaxyOf(pair), outcome(steps));
        }
        claims.undoTo(mark);
        if (fails) {
          claims.ruleOut(pair);
          return true;
        }
      }
    }
    return false;
  }

  private String outcome(int steps) {
    return "if it were, then "
        + (steps == 0 ? "" : steps == 1 ? "one step later " : steps + " steps later ")
        + board.nameOf(claims.strandedCell())
        + (claims.strandedFrom() == Galaxies.NO_GALAXY
            ? " would be out of every galaxy's reach"
            : " would be cut off from its dot at "
                + puzzle.dots().get(claims.strandedFrom()).name());
  }

  private boolean tellTaken(Technique technique, int cell) {
    if (cell != Claims.NOTHING) {
      int galaxy = claims.owner(cell);
      tell(technique, cell, galaxy, "");
      tell(Technique.SYMMETRY, board.opposite(cell, puzzle.dots().get(galaxy).site()), galaxy, "");
    }
    return cell != Claims.NOTHING;
  }

  private void tell(Technique technique, int cell, int galaxy, String outcome) {
    if (listener != null) {
      listener.accept(new Deduction(technique, cell, galaxy, outcome));
    }
  }
}
