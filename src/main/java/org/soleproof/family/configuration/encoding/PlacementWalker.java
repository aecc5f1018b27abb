package org.soleproof.family.configuration.encoding;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.diagram.Diagram;
import org.soleproof.family.configuration.rules.Configuration;

/**
 * Backtracks over each node's set of possible words, held as bits, and takes the node with fewest
 * first.
 */
final class PlacementWalker {
  private static final int STEPS_PER_CHECKPOINT = 1024;

  private final Configuration design;
  private final Run run;
  private final int size;
  private final long all;
  private final boolean hit;
  private final int[] sequence;
  private final long[] neighbours;

  /** For each word, those that may be on a line with it. */
  private final long[] partners;

  /**
   * For each node under the hit rule, its lines of three or more nodes; for each word, its letters
   * as sets of words.
   */
  private final long[][] longLines;

  private final long[][] letters;
  private final int[] nodeBefore;
  private final long unpreceded;

  /** For each word, those whose predecessor it is. */
  private final long[] wordsAfter;

  private final long[][] levels;
  private final int[] wordAt;
  private long steps;

  /** Visits one placement of each class under the symmetries, of which one must be trivial. */
  PlacementWalker(Configuration design, Symmetries symmetries, Run run) {
    this.design = design;
    this.run = run;
    size = design.words().size();
    all = -1L >>> (Long.SIZE - size);
    hit = design.rule() == Configuration.Rule.HIT;
    sequence = Symmetries.sequence(design.diagram());
    neighbours = masks(design.diagram().neighbours());
    Diagram ofWords = design.wordDiagram();
    long[] sharing = masks(ofWords.neighbours());
    partners =
        IntStream.range(0, size)
            .mapToLong(word -> hit ? sharing[word] : all & ~sharing[word] & ~(1L << word))
            .toArray();
    longLines = through(hit ? design.diagram().lineMasks() : new long[0]);
    letters = through(ofWords.lineMasks());
    nodeBefore = symmetries.ofNodes().predecessors();
    int[] wordBefore = symmetries.ofWords().predecessors();
    unpreceded = words(word -> wordBefore[word] < 0);
    wordsAfter =
        IntStream.range(0, size)
            .mapToLong(word -> words(other -> wordBefore[other] == word))
            .toArray();
    levels = new long[size + 1][size];
    wordAt = new int[size];
  }

  private static long[] masks(List<BitSet> sets) {
    return sets.stream().mapToLong(set -> set.isEmpty() ? 0 : set.toLongArray()[0]).toArray();
  }

  private long[][] through(long[] lines) {
    return IntStream.range(0, size)
        .mapToObj(
            i ->
                Arrays.stream(lines)
                    .filter(line -> (line >>> i & 1) == 1 && Long.bitCount(line) > 2)
                    .toArray())
        .toArray(long[][]::new);
  }

  private long words(IntPredicate wanted) {
    return IntStream.range(0, size).filter(wanted).mapToLong(word -> 1L << word).sum();
  }

  /**
   * Gives the visitor each placement, in an array that is reused, until it says to stop. Returns
   * whether all were visited.
   */
  boolean walk(Predicate<int[]> visitor) throws Stopped {
    int[] successors = Symmetries.successorCounts(nodeBefore);
    for (int node = 0; node < size; node++) {
      int degree = Long.bitCount(neighbours[node]);
      levels[0][node] =
          words(word -> Long.bitCount(partners[word]) >= degree) & all >>> successors[node];
    }
    design.fixed().forEach((node, word) -> levels[0][node] &= 1L << word);
    return descend(0, all, visitor);
  }

  private boolean descend(int level, long unfilled, Predicate<int[]> visitor) throws Stopped {
    if (steps++ % STEPS_PER_CHECKPOINT == 0) {
      run.checkpoint();
    }
    long[] options = levels[level];
    long open = unfilled;
    int best;
    do {
      if (!narrow(options, open)) {
        return true;
      }
      if (open == 0) {
        return visitor.test(wordAt);
      }
      best = fewest(options, open);
      if (Long.bitCount(options[best]) == 1) {
        open &= ~(1L << best);
        place(best, options[best], options, open);
      }
    } while ((open >>> best & 1) == 0);
    open &= ~(1L << best);
    for (long rest = options[best]; rest != 0; rest &= rest - 1) {
      System.arraycopy(options, 0, levels[level + 1], 0, size);
      place(best, Long.lowestOneBit(rest), levels[level + 1], open);
      if (!descend(level + 1, open, visitor)) {
        return false;
      }
    }
    return true;
  }

  private int fewest(long[] options, long open) {
    int best = -1;
    int least = Integer.MAX_VALUE;
    for (int node : sequence) {
      if ((open >>> node & 1) == 1 && Long.bitCount(options[node]) < least) {
        best = node;
        least = Long.bitCount(options[node]);
      }
    }
    return best;
  }

  private void place(int node, long bit, long[] options, long open) {
    int word = Long.numberOfTrailingZeros(bit);
    wordAt[node] = word;
    options[node] = bit;
    keep(options, open, ~bit);
    keep(options, open & neighbours[node], partners[word]);
    for (long line : longLines[node]) {
      long placed = 0;
      for (long rest = line & ~open; rest != 0; rest &= rest - 1) {
        placed |= options[Long.numberOfTrailingZeros(rest)];
      }
      long allowed = 0;
      for (long letter : letters[word]) {
        allowed |=
            (placed & ~letter) == 0 && Long.bitCount(letter) >= Long.bitCount(line) ? letter : 0;
      }
      keep(options, line & open, allowed);
    }
  }

  private static void keep(long[] options, long nodes, long words) {
    for (long rest = nodes; rest != 0; rest &= rest - 1) {
      options[Long.numberOfTrailingZeros(rest)] &= words;
    }
  }

  /**
   * Applies the orders that break symmetry, and gives a word that fits one node alone to that node.
   * False at a dead end.
   */
  private boolean narrow(long[] options, long open) {
    long once = 0;
    long twice = 0;
    long free = unpreceded;
    for (int node : sequence) {
      int before = nodeBefore[node];
      if (before >= 0) {
        options[node] &= -Long.lowestOneBit(options[before]) << 1;
        options[before] &= Long.highestOneBit(options[node]) - 1;
      }
      long possible = options[node] &= free;
      if (possible == 0) {
        return false;
      }
      for (long fresh = possible & ~once; fresh != 0; fresh &= fresh - 1) {
        free |= wordsAfter[Long.numberOfTrailingZeros(fresh)];
      }
      twice |= once & possible;
      once |= possible;
    }
    for (long rest = open; rest != 0; rest &= rest - 1) {
      int node = Long.numberOfTrailingZeros(rest);
      long only = options[node] & ~twice;
      if (Long.bitCount(only) > 1) {
        return false;
      }
      options[node] = only == 0 ? options[node] : only;
    }
    for (long possible : options) {
      if (possible == 0) {
        return false;
      }
    }
    return once == all;
  }
}
