package org.soleproof.backend.cover;

import java.util.Arrays;
import java.util.List;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.cover.clash.ClashSearch;
import org.soleproof.backend.cover.frontier.CounterFields;
import org.soleproof.backend.cover.frontier.FrontierGraph;
import org.soleproof.backend.cover.frontier.FrontierSearch;
import org.soleproof.backend.cover.frontier.OptionIndex;
import org.soleproof.backend.cover.problem.AreaBudget;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.backend.cover.problem.Item;
import org.soleproof.backend.cover.search.CoverSearch;
import org.soleproof.backend.cover.search.TreeSize;
import org.soleproof.backend.cover.sieve.SieveSearch;

/**
 * Chooses the search for a problem. The sieve has the cheaper nodes and the better branching; the
 * frontier search wins, often by orders of magnitude, when the same frontiers keep coming back, and
 * the clash search when the pieces are few and large. The choice depends on the problem alone,
 * never on a clock, so runs are repeatable.
 */
final class SearchChooser implements CoverSearch.Factory {
  /** A board that holds no more pieces than this is filled before much can repeat. */
  private static final int FEW_PIECES = 16;

  /** Sieve trees of up to this many nodes are walked in a moment. */
  private static final double SMALL_TREE = 1e6;

  /**
   * With holes to pay for, the sieve finds out late that it has overspent. It is then worth a
   * thought only if an option can stretch over more places than this, as large solid pieces do.
   */
  private static final int SHORT_SPAN = 256;

  /** No sieve will finish this, so a count has no other hope than remembering. */
  private static final double HOPELESS_TREE = 1e13;

  /** Counters that fit in this many bits have so few states that each will come back. */
  private static final int FEW_STATE_BITS = 20;

  /**
   * Exploring a frontier costs about 20 sieve nodes, so a trial in vain adds a hundredth to the
   * run.
   */
  private static final double NODES_PER_TRIAL_FRONTIER = 2000;

  /**
   * The sieve looks over the whole board for each piece that it lays, and the frontier search only
   * at its window. Past this many words, as with hundreds of copies, the sieve is slow even to
   * sample.
   */
  private static final double SLOW_DESCENT = 2e7;

  private static final int MAX_TRIAL_FRONTIERS = 300_000;
  private static final int SAMPLERS_SHARE = 16;

  /**
   * Options that cover this many places on average clash with so many others that looking ahead
   * pays.
   */
  private static final int LARGE_AREA = 10;

  /** Where fewer places must be covered, as in near-solutions, there is little to look ahead to. */
  private static final int PLACES_PER_REQUIRED = 8;

  /** With at most this many copies of each piece on average, frontiers seldom come back. */
  private static final int FEW_COPIES = 4;

  @Override
  public Cover prepare(Cover cover, Run run) throws Stopped {
    return hasLargePieces(cover) ? ClashSearch.thinned(cover, run) : cover;
  }

  @Override
  public CoverSearch<?> create(Cover cover, Run run) throws Stopped {
    return choose(cover, FrontierGraph.defaultBytes(), MAX_TRIAL_FRONTIERS, run);
  }

  @Override
  public CoverSearch<?> createForSampling(Cover cover, Run run) throws Stopped {
    return choose(cover, FrontierGraph.defaultBytes() / SAMPLERS_SHARE, 0, run);
  }

  /** Whether large pieces must cover a fair share of the places. */
  private static boolean hasLargePieces(Cover cover) {
    long area = 0;
    int required = 0;
    for (Item place : cover.items().subList(0, cover.placeCount())) {
      area += place.members().size();
      required += place.min();
    }
    return required > 0
        && required * PLACES_PER_REQUIRED >= cover.placeCount()
        && area >= (long) LARGE_AREA * cover.optionSet().cardinality()
        && ClashSearch.canSolve(cover);
  }

  private static boolean holdsFewPieces(Cover cover) {
    int smallest = cover.placeCount();
    for (int option : cover.options()) {
      smallest = Math.min(smallest, cover.area(option));
    }
    long copies = 0;
    for (Item counter : cover.items().subList(cover.placeCount(), cover.items().size())) {
      copies += counter.max() - FEW_COPIES;
    }
    return FEW_PIECES * smallest >= cover.placeCount()
        || (copies <= 0 && cover.items().size() > cover.placeCount());
  }

  /** At least how much of its table the sieve reads on the way to one solution. */
  private static double sieveWordsPerSolution(Cover cover) {
    int largest = Arrays.stream(cover.options()).map(cover::area).max().orElse(1);
    return (double) cover.placeCount() / largest * SieveSearch.wordsPerNode(cover);
  }

  private static CoverSearch<?> choose(Cover cover, long bytes, int trialFrontiers, Run run)
      throws Stopped {
    if (hasLargePieces(cover) && holdsFewPieces(cover)) {
      return new ClashSearch(cover, run);
    }
    var budget = new AreaBudget(cover);
    if (!FrontierSearch.canSolve(cover, budget)) {
      return new SieveSearch(cover, budget, run);
    }
    boolean holes = cover.items().stream().anyMatch(item -> item.isPlace() && item.min() == 0);
    if (holes && OptionIndex.span(cover) <= SHORT_SPAN) {
      return new FrontierSearch(cover, budget, bytes);
    }
    if (sieveWordsPerSolution(cover) > SLOW_DESCENT) {
      return new FrontierSearch(cover, budget, bytes);
    }

    var sieve = new SieveSearch(cover, budget, run);
    if (isOfSingleTiles(cover)) {
      return sieve;
    }
    if (!holes
        && Arrays.stream(cover.options())
            .allMatch(option -> FEW_PIECES * cover.area(option) >= cover.placeCount())) {
      return sieve;
    }
    double nodes = TreeSize.of(sieve, HOPELESS_TREE, run);
    if (nodes <= SMALL_TREE) {
      return sieve;
    }
    var frontier = new FrontierSearch(cover, budget, bytes);
    boolean remembering =
        (nodes > HOPELESS_TREE && (holes || CounterFields.bitsFor(cover) <= FEW_STATE_BITS))
            || frontier.hasAtMost(
                (int) Math.min(nodes / NODES_PER_TRIAL_FRONTIER, trialFrontiers), run);
    return remembering ? frontier : sieve;
  }

  /**
   * Colours make few frontiers, but where most tiles differ, each is reached with too many sets of
   * them.
   */
  private static boolean isOfSingleTiles(Cover cover) {
    List<Item> counters = cover.items().subList(cover.placeCount(), cover.items().size());
    return 2 * counters.stream().filter(counter -> counter.max() == 1).count() > counters.size()
        && cover.items().stream().anyMatch(item -> item.role() == Item.Role.COLOUR);
  }
}
