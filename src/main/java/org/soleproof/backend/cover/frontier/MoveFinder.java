package org.soleproof.backend.cover.frontier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.soleproof.backend.Bits;
import org.soleproof.backend.cover.problem.AreaBudget;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.model.Ints;

/**
 * Works out the moves from a frontier, for one thread.
 *
 * <p>After each move, every place that no remaining option can cover is closed at once. That
 * charges holes when they become certain, long before the search reaches them, and it makes
 * frontiers equal that differ only in useless crannies. Both shrink the search by orders of
 * magnitude.
 */
final class MoveFinder {
  private record Transition(long step, Frontier target) {}

  private final Cover cover;
  private final OptionIndex index;
  private final AreaBudget budget;
  private final int[] costs;
  private final boolean[] required;
  private final FrontierGraph graph;
  private final long[] fitting;
  private final long[] fittingAfter;
  private final long[] closed;
  private final int[] open;
  private final List<Transition> moves = new ArrayList<>();
  private int openCount;
  private int firstWord;
  private int endWord;

  MoveFinder(Cover cover, OptionIndex index, AreaBudget budget, Ints costs, FrontierGraph graph) {
    this.cover = cover;
    this.index = index;
    this.budget = budget;
    this.costs = costs.toArray();
    this.graph = graph;
    required = new boolean[cover.placeCount()];
    for (int place = 0; place < required.length; place++) {
      required[place] = cover.item(place).min() > 0;
    }
    fitting = new long[index.wordCount()];
    fittingAfter = new long[index.wordCount()];
    closed = new long[windowWords(index)];
    open = new int[index.span()];
  }

  /** One bit more than the span, so that a window always has an open place. */
  static int windowWords(OptionIndex index) {
    return index.span() / Long.SIZE + 1;
  }

  Frontier.Moves movesFrom(Frontier frontier) {
    Frontier.Moves known = frontier.moves;
    return known != null ? known : find(frontier);
  }

  private Frontier.Moves find(Frontier frontier) {
    int at = frontier.at;
    findFitting(frontier);
    moves.clear();
    for (int rank = index.firstRank(at); rank < index.firstRank(at + 1); rank++) {
      if (Bits.get(fitting, rank)) {
        addMove(frontier, index.optionAt(rank), index.rivals(rank));
      }
    }
    if (!required[at]) {
      addMove(frontier, 0, index.coverers(at));
    }
    moves.sort(Comparator.comparingLong(Transition::step));
    long[] steps = new long[moves.size()];
    var targets = new Frontier[moves.size()];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = moves.get(i).step();
      targets[i] = moves.get(i).target();
    }
    var found = new Frontier.Moves(steps, targets);
    graph.setMoves(frontier, found);
    return found;
  }

  /** Lists the open places in the window, and the options that start there and overlap nothing. */
  private void findFitting(Frontier frontier) {
    int end = Math.min(frontier.at + index.span(), required.length);
    firstWord = index.firstRank(frontier.at) >> 6;
    endWord = (index.firstRank(end) >> 6) + 1;
    Arrays.fill(fitting, firstWord, endWord, -1L);
    fitting[firstWord] = -1L << index.firstRank(frontier.at);
    openCount = 0;
    for (int place = frontier.at; place < end; place++) {
      if (Bits.get(frontier.window, place - frontier.at)) {
        strike(fitting, index.coverers(place));
      } else {
        open[openCount++] = place;
      }
    }
  }

  private void addMove(Frontier from, int option, OptionIndex.Band ruledOut) {
    System.arraycopy(fitting, firstWord, fittingAfter, firstWord, endWord - firstWord);
    strike(fittingAfter, ruledOut);
    System.arraycopy(from.window, 0, closed, 0, closed.length);
    int area = cover.area(option);
    int[] places = cover.itemsOf(option);
    for (int i = 0; i < area; i++) {
      Bits.set(closed, places[i] - from.at);
    }
    int spent = area - budget.credit(option);
    int cost = 0;
    for (int i = 0; i < openCount; i++) {
      int place = open[i];
      if (!Bits.get(closed, place - from.at) && !canBeCovered(place)) {
        if (required[place] || ++spent > budget.spare()) {
          return;
        }
        cost += costs[place];
        Bits.set(closed, place - from.at);
      }
    }
    moves.add(
        new Transition(Frontier.Moves.step(option, spent, cost), graph.intern(advanced(from.at))));
  }

  private boolean canBeCovered(int place) {
    OptionIndex.Band coverers = index.coverers(place);
    long[] words = coverers.words;
    // The options that start last lie furthest from the filled part, and so most often fit.
    for (int i = words.length - 1; i >= Math.max(0, firstWord - coverers.from); i--) {
      if ((words[i] & fittingAfter[coverers.from + i]) != 0) {
        return true;
      }
    }
    return false;
  }

  private void strike(long[] options, OptionIndex.Band band) {
    long[] words = band.words;
    for (int i = Math.max(0, firstWord - band.from); i < words.length; i++) {
      options[band.from + i] &= ~words[i];
    }
  }

  /** The frontier of {@link #closed}, moved up to its first open place. */
  private Frontier advanced(int at) {
    int skippedWords = 0;
    while (closed[skippedWords] == -1L) {
      skippedWords++;
    }
    int skippedBits = Long.numberOfTrailingZeros(~closed[skippedWords]);
    long[] window = new long[closed.length];
    for (int word = skippedWords; word < closed.length; word++) {
      long above =
          word + 1 < closed.length && skippedBits > 0 ? closed[word + 1] << -skippedBits : 0;
      window[word - skippedWords] = closed[word] >>> skippedBits | above;
    }
    return new Frontier(at + Long.SIZE * skippedWords + skippedBits, window);
  }
}
