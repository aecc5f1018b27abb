package org.soleproof.backend.cover.frontier;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.soleproof.backend.Halving;
import org.soleproof.backend.Run;
import org.soleproof.backend.Saturating;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.cover.problem.AreaBudget;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.backend.cover.search.CoverSearch;
import org.soleproof.backend.cover.search.SolutionSink;
import org.soleproof.model.Ints;

/**
 * Fills the board in order: covers the first open place, or leaves it empty and pays from the spare
 * area. The moves from each frontier are worked out once, and so is the number of solutions behind
 * each frontier and state of the counters. It suits boards that are narrow across the fill order.
 */
public final class FrontierSearch implements CoverSearch<FrontierSearch.FrontierBranch> {
  private static final int BRANCHES = 4096;

  /** A count that took fewer nodes than this is cheaper to find again than to keep. */
  private static final int WORTH_REMEMBERING = 4;

  /** The allowance of a walk that has passed the end of the {@link Halving}, or has none. */
  private static final int SETTLED = 0;

  /**
   * A point of the search.
   *
   * @param allowance one more than the weight that holes may still have, or {@link #SETTLED}
   */
  record FrontierBranch(Frontier frontier, long state, int spare, int allowance, Ints taken) {}

  private final Cover cover;
  private final AreaBudget budget;
  private final AreaBudget.Reservation[] rangedClaims;
  private final CounterFields counters;
  private final OptionIndex index;
  private final Ints holeWeights;
  private final int halvingEnd;
  private final int initialAllowance;
  private final FrontierGraph graph;

  public FrontierSearch(Cover cover, AreaBudget budget, long bytes) {
    this.cover = cover;
    this.budget = budget;
    rangedClaims = budget.rangedClaims().toArray(new AreaBudget.Reservation[0]);
    counters = new CounterFields(cover);
    index = new OptionIndex(cover);
    Optional<Halving> found = halving(cover, budget);
    holeWeights = found.isPresent() ? found.get().weights() : Ints.of(new int[cover.placeCount()]);
    halvingEnd = found.isPresent() ? found.get().end() : 0;
    initialAllowance = found.isPresent() ? budget.spare() + 1 : SETTLED;
    graph = new FrontierGraph(counters.bits() + bitLength(initialAllowance), bytes);
  }

  public static boolean canSolve(Cover cover, AreaBudget budget) {
    return !cover.hasConflicts()
        && CounterFields.bitsFor(cover) + bitLength(budget.spare() + 1) <= CountCache.MAX_KEY_BITS
        && Math.max(cover.size(), 2 * cover.placeCount()) < Frontier.Moves.FIELD_LIMIT
        && Arrays.stream(cover.options()).allMatch(option -> cover.area(option) > 0);
  }

  /**
   * The search wastes most of its time on starts with many holes, which a halving forbids. To count
   * by one, every solution must have the same number of holes.
   */
  private static Optional<Halving> halving(Cover cover, AreaBudget budget) {
    if (!budget.isExact() || budget.spare() <= 0) {
      return Optional.empty();
    }
    int places = cover.placeCount();
    return Halving.earliest(
        cover.automorphisms().stream()
            .map(symmetry -> Arrays.copyOf(symmetry.items().toArray(), places))
            .map(images -> Halving.of(images, IntStream.range(0, places)))
            .filter(halving -> halving.isSwap() && halving.firstHalf().length > 0)
            // One that ends late prunes little, and its running weight multiplies the states.
            .filter(halving -> halving.end() <= places * 3L / 4 + 1));
  }

  private static int bitLength(int value) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(value);
  }

  @Override
  public List<FrontierBranch> roots() {
    var empty = new Frontier(0, new long[MoveFinder.windowWords(index)]);
    return budget.isSatisfiable()
        ? List.of(
            new FrontierBranch(
                empty, counters.initial(), budget.spare(), initialAllowance, Ints.EMPTY))
        : List.of();
  }

  /**
   * Whether the search can meet no more than this many frontiers. What it works out on the way is
   * kept.
   */
  public boolean hasAtMost(int frontiers, Run run) throws Stopped {
    var finder = new MoveFinder(cover, index, budget, holeWeights, graph);
    Set<Frontier> seen = new HashSet<>();
    Deque<Frontier> unexplored = new ArrayDeque<>();
    roots().forEach(root -> unexplored.add(root.frontier()));
    while (!unexplored.isEmpty() && seen.size() <= frontiers) {
      run.checkpoint();
      for (Frontier next : finder.movesFrom(unexplored.remove()).targets) {
        if (next.at < cover.placeCount() && seen.add(next)) {
          unexplored.add(next);
        }
      }
    }
    return unexplored.isEmpty();
  }

  @Override
  public int branchesWanted() {
    return Math.min(BRANCHES, cover.size());
  }

  @Override
  public Walker<FrontierBranch> newWalker() {
    return new FrontierWalker();
  }

  private static boolean isTooHeavy(long step, int allowance) {
    return allowance != SETTLED && Frontier.Moves.cost(step) >= allowance;
  }

  private final class FrontierWalker implements Walker<FrontierBranch> {
    private final MoveFinder finder = new MoveFinder(cover, index, budget, holeWeights, graph);
    private final int end = cover.placeCount();
    private final int[] taken = new int[end + 1];

    @Override
    public Optional<List<FrontierBranch>> split(FrontierBranch branch) {
      if (branch.frontier().at == end) {
        return Optional.empty();
      }
      Frontier.Moves moves = finder.movesFrom(branch.frontier());
      List<FrontierBranch> branches = new ArrayList<>();
      for (int i = 0; i < moves.steps.length; i++) {
        long step = moves.steps[i];
        int option = Frontier.Moves.option(step);
        long state = counters.after(branch.state(), option);
        int spare = branch.spare() - Frontier.Moves.spent(step);
        if (state >= 0 && spare >= 0 && !isTooHeavy(step, branch.allowance())) {
          branches.add(
              new FrontierBranch(
                  moves.targets[i],
                  state,
                  spare,
                  branch.allowance() - Frontier.Moves.cost(step),
                  option == 0 ? branch.taken() : branch.taken().plus(option)));
        }
      }
      return Optional.of(branches);
    }

    @Override
    public void walk(FrontierBranch branch, SolutionSink sink) throws Stopped {
      int depth = branch.taken().size();
      System.arraycopy(branch.taken().toArray(), 0, taken, 0, depth);
      count(branch.frontier(), branch.state(), branch.spare(), branch.allowance(), depth, 1, sink);
    }

    /** Reports the solutions that follow, each as {@code weight}, and returns their number. */
    private long count(
        Frontier frontier,
        long state,
        int spare,
        int allowance,
        int depth,
        int weight,
        SolutionSink sink)
        throws Stopped {
      if (allowance != SETTLED && frontier.at >= halvingEnd) {
        int images = allowance > 1 ? 2 : 1;
        return Saturating.product(
            images, count(frontier, state, spare, SETTLED, depth, images, sink));
      }
      long nodesBefore = sink.visit();
      if (counters.isOverdue(state, frontier.at) || spare < stillClaimed(state)) {
        return 0;
      }
      if (frontier.at == end) {
        sink.solution(taken, depth, weight);
        return 1;
      }
      // The frontier and the state determine the spare area, so the key can leave it out.
      long key = state | (long) allowance << counters.bits();
      long known = graph.recall(frontier, key);
      if (known == 0 || (known > 0 && !sink.wantsAnswers())) {
        sink.solutions(Saturating.product(known, weight));
        return known;
      }
      Frontier.Moves moves = finder.movesFrom(frontier);
      long[] steps = moves.steps;
      long total = 0;
      for (int i = 0; i < steps.length && Frontier.Moves.spent(steps[i]) <= spare; i++) {
        long step = steps[i];
        int option = Frontier.Moves.option(step);
        long next = counters.after(state, option);
        if (next >= 0 && !isTooHeavy(step, allowance)) {
          taken[depth] = option;
          long below =
              count(
                  moves.targets[i],
                  next,
                  spare - Frontier.Moves.spent(step),
                  allowance - Frontier.Moves.cost(step),
                  option == 0 ? depth : depth + 1,
                  weight,
                  sink);
          total = Saturating.sum(total, below);
        }
      }
      if (known < 0 && sink.nodes() - nodesBefore >= WORTH_REMEMBERING) {
        graph.remember(frontier, key, total);
      }
      return total;
    }

    private int stillClaimed(long state) {
      int area = 0;
      for (AreaBudget.Reservation claim : rangedClaims) {
        area += counters.stillClaimed(state, claim);
      }
      return area;
    }
  }
}
