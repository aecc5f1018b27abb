package org.soleproof.backend.cover.sieve;

import java.util.List;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.cover.problem.AreaBudget;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.backend.cover.search.Branch;
import org.soleproof.backend.cover.search.CoverSearch;
import org.soleproof.backend.cover.symmetry.SymmetricRoots;

/**
 * Keeps the options that still fit as a bit set and branches on the item that has the fewest. It
 * solves any problem, and suits boards that are as wide as they are long, such as boxes.
 */
public final class SieveSearch implements CoverSearch<Branch> {
  private static final int BRANCHES = 4096;
  private static final int MIN_BRANCHES = 16;

  /** In options times items. Splitting a small problem finely would take longer than solving it. */
  private static final int SIZE_PER_BRANCH = 256;

  private final SieveProblem problem;
  private final List<Branch> roots;

  public SieveSearch(Cover cover, AreaBudget budget, Run run) throws Stopped {
    problem = new SieveProblem(cover, budget);
    roots =
        budget.isSatisfiable()
            ? SymmetricRoots.of(cover, new SieveWalker(problem)::requiredItems, run)
            : List.of();
  }

  @Override
  public List<Branch> roots() {
    return roots;
  }

  @Override
  public int branchesWanted() {
    return (int)
        Math.min(
            BRANCHES,
            (long) problem.cover.size() * problem.cover.items().size() / SIZE_PER_BRANCH
                + MIN_BRANCHES);
  }

  @Override
  public Walker<Branch> newWalker() {
    return new SieveWalker(problem);
  }
}
