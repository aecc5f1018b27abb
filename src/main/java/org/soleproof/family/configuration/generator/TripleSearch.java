package org.soleproof.family.configuration.generator;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Ints;

/**
 * Chooses sets of three letters so that each letter is in three of them and no two share two. Sets
 * are bits.
 */
final class TripleSearch {
  private static final int USES = Lexicon.WORD_LENGTH;

  /** Takes a choice, in an array that is reused, and says whether to go on. */
  @FunctionalInterface
  interface Visitor {
    boolean visit(long[] triples) throws Stopped;
  }

  private final Run run;
  private final Visitor visitor;
  private final long[] chosen;
  private final int[] wanted;

  /** The letters in the order in which they cover most triples: in English, the vowels first. */
  private final int[] covering;

  private TripleSearch(int letters, long[] triples, Run run, Visitor visitor) {
    this.run = run;
    this.visitor = visitor;
    chosen = new long[letters];
    wanted = new int[letters];
    Arrays.fill(wanted, USES);
    var order = new Ints.Builder();
    for (long[] rest = triples; rest.length > 0; ) {
      int[] counts = counts(rest);
      int best =
          IntStream.range(0, letters)
              .boxed()
              .max(Comparator.comparingInt(letter -> counts[letter]))
              .orElseThrow();
      order.add(best);
      rest = Arrays.stream(rest).filter(triple -> !has(triple, best)).toArray();
    }
    covering = order.toArray();
  }

  /** Visits each choice once, and returns whether the visitor let it finish. */
  static boolean run(int letters, long[] triples, Run run, Visitor visitor) throws Stopped {
    return new TripleSearch(letters, triples, run, visitor).extend(0, triples);
  }

  private boolean extend(int depth, long[] candidates) throws Stopped {
    run.checkpoint();
    if (depth == chosen.length) {
      return visitor.visit(chosen);
    }
    int letter = tightest(candidates);
    if (letter < 0 || !vowelsSuffice(candidates, chosen.length - depth)) {
      return true;
    }
    for (int i = 0; i < candidates.length; i++) {
      if (has(candidates[i], letter)) {
        chosen[depth] = candidates[i];
        long usedUp = want(candidates[i], -1);
        boolean goOn = extend(depth + 1, compatible(candidates, i, letter, usedUp));
        want(candidates[i], 1);
        if (!goOn) {
          return false;
        }
      }
    }
    return true;
  }

  /** Those that go with the one chosen. The letter's earlier ones have had their turn. */
  private static long[] compatible(long[] candidates, int index, int letter, long usedUp) {
    long[] kept = new long[candidates.length];
    int count = 0;
    for (int i = 0; i < candidates.length; i++) {
      long triple = candidates[i];
      if (Long.bitCount(triple & candidates[index]) < 2
          && (triple & usedUp) == 0
          && (i > index || !has(triple, letter))) {
        kept[count++] = triple;
      }
    }
    return Arrays.copyOf(kept, count);
  }

  /**
   * Changes how often the triple's letters are still wanted, and returns those that no longer are.
   */
  private long want(long triple, int change) {
    long usedUp = 0;
    for (long rest = triple; rest != 0; rest &= rest - 1) {
      int letter = Long.numberOfTrailingZeros(rest);
      wanted[letter] += change;
      usedUp |= wanted[letter] == 0 ? 1L << letter : 0;
    }
    return usedUp;
  }

  /** The wanted letter with the fewest candidates to spare, or -1 if one has too few. */
  private int tightest(long[] candidates) {
    int[] counts = counts(candidates);
    int best = -1;
    for (int letter = 0; letter < wanted.length; letter++) {
      if (wanted[letter] > 0
          && (best < 0 || counts[letter] - wanted[letter] < counts[best] - wanted[best])) {
        best = letter;
      }
    }
    return counts[best] < wanted[best] ? -1 : best;
  }

  /**
   * Any letters can serve only as many triples as they are still wanted in; the rest must do
   * without them.
   */
  private boolean vowelsSuffice(long[] candidates, int needed) {
    long vowels = 0;
    int served = 0;
    for (int i = 0; i < covering.length && served + wanted[covering[i]] < needed; i++) {
      vowels |= 1L << covering[i];
      served += wanted[covering[i]];
      int without = 0;
      for (long triple : candidates) {
        without += (triple & vowels) == 0 ? 1 : 0;
      }
      if (served + without < needed) {
        return false;
      }
    }
    return true;
  }

  private int[] counts(long[] triples) {
    int[] counts = new int[wanted.length];
    for (long triple : triples) {
      for (long rest = triple; rest != 0; rest &= rest - 1) {
        counts[Long.numberOfTrailingZeros(rest)]++;
      }
    }
    return counts;
  }

  private static boolean has(long triple, int letter) {
    return (triple >>> letter & 1) == 1;
  }
}
