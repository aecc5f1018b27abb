package org.soleproof.family.latin.engine;

import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.network.ConstraintNetwork;

/**
 * Lists the solutions of a network, each once.
 *
 * <p>It keeps no record of them. After a solution the last decision is turned round, and the level
 * where that stands becomes the floor: no jump or restart goes below it, and a conflict on it turns
 * the decision before. This is the enumeration of Gebser, Kaufmann, Neumann and Schaub (2007).
 */
public final class LearningSearch {
  private static final int STEPS_PER_CHECKPOINT = 32;
  private static final int RESTART_UNIT = 100;

  private final Run run;
  private final CandidateTrail domains;
  private final BranchingHeuristic branching;
  private final LearntClauses clauses;
  private final ConflictAnalysis conflict;
  private final Propagation propagation;

  // By level, the cell that was decided and the symbol that it was given.
  private final int[] decidedCells;
  private final int[] decidedSymbols;

  private int floor;
  private long conflicts;
  private long restarts;
  private long nextRestart = RESTART_UNIT;

  public LearningSearch(ConstraintNetwork network, Run run) throws Stopped {
    this.run = run;
    LatinGrid grid = network.latin().grid();
    domains = new CandidateTrail(grid.cellCount(), grid.symbols().count());
    branching = new BranchingHeuristic(grid.cellCount(), run.seed());
    clauses = new LearntClauses(grid.cellCount());
    conflict = new ConflictAnalysis(domains, branching);
    propagation = new Propagation(domains, new PropagatorIndex(network, run), clauses, branching);
    decidedCells = new int[grid.cellCount() + 1];
    decidedSymbols = new int[grid.cellCount() + 1];
  }

  /** Gives the listener all solutions, or as many as it wants. An engine searches once. */
  public void list(SolutionListener listener) throws Stopped {
    listWithin(Long.MAX_VALUE, listener);
  }

  /** Like {@link #list}, but gives up after so many conflicts, and then returns false. */
  public boolean listWithin(long effort, SolutionListener listener) throws Stopped {
    int[] solution = new int[domains.candidates.length];
    boolean open = propagation.start();
    for (int steps = 0; open; steps++) {
      if (steps % STEPS_PER_CHECKPOINT == 0) {
        run.checkpoint();
      }
      if (!propagation.run(run)) {
        if (++conflicts > effort) {
          return false;
        }
        open = learn();
      } else if (conflicts >= nextRestart) {
        restart();
      } else if (!decide()) {
        for (int cell = 0; cell < solution.length; cell++) {
          solution[cell] = Integer.numberOfTrailingZeros(domains.candidates[cell]);
        }
        open = listener.accept(solution) && turn(domains.level);
      }
    }

    return true;
  }

  private boolean decide() {
    int cell = branching.cell(domains.candidates);
    if (cell < 0) {
      return false;
    }
    domains.beginLevel();
    decidedCells[domains.level] = cell;
    decidedSymbols[domains.level] = branching.symbol(cell, domains.candidates[cell]);
    return domains.remove(cell, ~decidedSymbols[domains.level], CandidateTrail.ASSUMED, 0);
  }

  /** Returns false if nothing is left to search. */
  private boolean learn() {
    Optional<LearntClause> learnt =
        domains.level > floor ? conflict.analyse(floor) : Optional.empty();
    branching.age();
    if (learnt.isEmpty()) {
      return turn(floor);
    }
    int[] literals = learnt.get().literals;
    backTo(Math.max(floor, literals.length > 2 ? domains.levelOf(literals[2], literals[3]) : 0));
    clauses.add(learnt.get());
    // This cannot fail: the cell gets back a symbol of its set, which it lost on a level that is
    // now undone.
    learnt.get().enforce(domains);
    return true;
  }

  /**
   * All that lies under a level's decision is done, so its opposite holds on the level before.
   * Returns false if there is none.
   */
  private boolean turn(int level) {
    if (level == 0) {
      return false;
    }
    floor = level - 1;
    backTo(floor);
    return domains.remove(decidedCells[level], decidedSymbols[level], CandidateTrail.ASSUMED, 0);
  }

  /** The gaps follow the ruler sequence 1, 2, 1, 4, 1, 2, 1, 8. */
  private void restart() {
    nextRestart = conflicts + RESTART_UNIT * Long.lowestOneBit(++restarts);
    backTo(floor);
  }

  private void backTo(int level) {
    domains.backTo(level);
    propagation.rewind();
  }
}
