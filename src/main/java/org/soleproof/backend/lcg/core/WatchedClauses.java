package org.soleproof.backend.lcg.core;

import static org.soleproof.backend.lcg.core.Literals.isFalse;
import static org.soleproof.backend.lcg.core.Literals.isTrue;
import static org.soleproof.backend.lcg.core.Literals.values;
import static org.soleproof.backend.lcg.core.Literals.variable;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The clauses, each watching its first two literals. No variable occurs twice in a clause. Those of
 * two literals live in the watch lists alone.
 */
final class WatchedClauses {
  /** In place of a glue, for a clause that may not be forgotten. */
  static final int PERMANENT = 0;

  private static final int BINARY = -1;
  private static final int GLUE_SHIFT = 32;
  private static final long USED = 1L << 62;
  private static final int MOST_GLUE = 255;
  private static final int MOST_LEARNT_LITERALS = 5_000_000;
  private static final long[] EMPTY = {};

  private final CandidateTrail trail;

  /** For each clause a header (its size, its glue, whether it was used), and then its literals. */
  private long[] arena = new long[1024];

  private int end;
  private int learnt;
  private long learntLiterals;

  /** By variable, 1 if it has two values, which then have a watch list each. */
  private final byte[] split;

  /** A watch is the clause with the watched set, and another literal that may make it true. */
  private final long[][] watches;

  private final int[] lengths;

  WatchedClauses(CandidateTrail trail) {
    this.trail = trail;
    split = new byte[trail.roots.length];
    for (int variable = 0; variable < split.length; variable++) {
      split[variable] = (byte) (trail.roots[variable] == (Literals.FALSE | Literals.TRUE) ? 1 : 0);
    }
    watches = new long[2 * split.length][];
    Arrays.fill(watches, EMPTY);
    lengths = new int[watches.length];
  }

  int learnt() {
    return learnt;
  }

  /** Whether the learnt clauses take too much memory, however few they are. */
  boolean isBulky() {
    return learntLiterals > MOST_LEARNT_LITERALS;
  }

  private void count(int clause) {
    if (glueOf(clause) != PERMANENT) {
      learnt++;
      learntLiterals += (int) arena[clause];
    }
  }

  /**
   * Adds a clause of two or more literals, and makes the first true if the second is false.
   *
   * @param glue how many levels it spanned when it was learnt; the fewer, the more it is worth
   */
  boolean add(long[] literals, int size, int glue) {
    int clause = BINARY;
    if (size > 2) {
      if (end + size >= arena.length) {
        arena = Arrays.copyOf(arena, end + size + 1 + arena.length / 2);
      }
      clause = end;
      arena[end] = USED | (long) Math.min(glue, MOST_GLUE) << GLUE_SHIFT | size;
      System.arraycopy(literals, 0, arena, end + 1, size);
      end += size + 1;
      count(clause);
    }
    watch(literals[0], clause, literals[1]);
    watch(literals[1], clause, literals[0]);
    return !isFalse(literals[1], trail.candidates)
        || trail.remove(
            variable(literals[0]),
            ~values(literals[0]),
            clause == BINARY ? CandidateTrail.FALSIFIED : clause,
            literals[1]);
  }

  /**
   * Adds a permanent clause as it comes, but for the literals that are false now.
   *
   * @param condition a false literal to keep in it, or {@link Literals#NONE}
   * @return false if none can be true
   */
  boolean addAsGiven(long[] literals, long condition) {
    long[] open = Arrays.copyOf(literals, literals.length + 1);
    Arrays.sort(open, 0, literals.length);
    int size = 0;
    for (int i = 0; i < literals.length; i++) {
      int variable = variable(open[i]);
      long literal = Literals.of(variable, values(open[i]) & trail.candidates[variable]);
      if (values(literal) != 0) {
        boolean repeats = size > 0 && variable(open[size - 1]) == variable;
        size += repeats ? 0 : 1;
        open[size - 1] = repeats ? open[size - 1] | literal : literal;
        if (isTrue(open[size - 1], trail.candidates)) {
          return true;
        }
      }
    }
    if (size < 2) {
      return size == 1 && trail.assume(open[0]);
    }
    open[size] = condition;
    return add(open, condition == Literals.NONE ? size : size + 1, PERMANENT);
  }

  private int listOf(int variable, int values) {
    return 2 * variable + (values >> 1 & split[variable]);
  }

  private void watch(long literal, int clause, long blocker) {
    int list = listOf(variable(literal), values(literal));
    int length = lengths[list];
    if (length == watches[list].length) {
      watches[list] = Arrays.copyOf(watches[list], 2 * length + 4);
    }
    watches[list][length] = Literals.of(clause, values(literal));
    watches[list][length + 1] = blocker;
    lengths[list] = length + 2;
  }

  /** Visits the clauses whose watched literal became false as a variable lost these values. */
  boolean propagate(int variable, int lost) {
    int[] candidates = trail.candidates;
    int left = candidates[variable];
    int list = listOf(variable, lost);
    long[] watching = watches[list];
    for (int i = lengths[list] - 2; i >= 0; i -= 2) {
      int wanted = values(watching[i]);
      if ((wanted & left) != 0 || (wanted & lost) == 0 || isTrue(watching[i + 1], candidates)) {
        continue;
      }
      int clause = variable(watching[i]);
      if (clause == BINARY) {
        long other = watching[i + 1];
        long cause = Literals.of(variable, wanted);
        if (!trail.remove(variable(other), ~values(other), CandidateTrail.FALSIFIED, cause)) {
          return false;
        }
      } else if (moveWatch(clause, variable)) {
        int last = lengths[list] -= 2;
        watching[i] = watching[last];
        watching[i + 1] = watching[last + 1];
      } else {
        long first = arena[clause + 1];
        watching[i + 1] = first;
        if (isFalse(first, candidates)) {
          return trail.fail(clause, 0);
        }
        trail.remove(variable(first), ~values(first), clause, 0);
      }
    }
    return true;
  }

  /**
   * Returns false if the watch stays; the other watched literal is then first, and must be true.
   */
  private boolean moveWatch(int clause, int variable) {
    long[] memory = arena;
    int[] candidates = trail.candidates;
    long first = memory[clause + 1];
    long falsified = memory[clause + 2];
    if (variable(first) == variable) {
      memory[clause + 2] = first;
      memory[clause + 1] = falsified;
      falsified = first;
      first = memory[clause + 1];
    }
    if (!isTrue(first, candidates)) {
      for (int i = clause + 3, last = clause + (int) memory[clause]; i <= last; i++) {
        long literal = memory[i];
        if (!isFalse(literal, candidates)) {
          memory[clause + 2] = literal;
          memory[i] = falsified;
          watch(literal, clause, first);
          return true;
        }
      }
    }
    return false;
  }

  /** Blames the literals that are not on this variable. */
  void explain(int clause, int variable, Blame blame) {
    for (int i = clause + (int) arena[clause]; i > clause; i--) {
      if (variable(arena[i]) != variable) {
        blame.add(arena[i]);
      }
    }
  }

  void noteUsed(int clause) {
    arena[clause] |= USED;
  }

  /** Keeps the best so many learnt clauses. None may be a reason that can still be asked for. */
  void keepBest(int most) {
    int[] byRank = new int[2 * MOST_GLUE + 3];
    for (int clause = 0; clause < end; clause += (int) arena[clause] + 1) {
      byRank[rankOf(clause)]++;
    }
    int room = most;
    for (int rank = 1; rank < byRank.length; rank++) {
      byRank[rank] = Math.min(byRank[rank], room);
      room -= byRank[rank];
    }
    keep(clause -> byRank[rankOf(clause)]-- > 0);
  }

  private int rankOf(int clause) {
    int glue = glueOf(clause);
    return glue <= 2 || (arena[clause] & USED) != 0 ? glue : 2 * glue + 2;
  }

  private int glueOf(int clause) {
    return (int) (arena[clause] >> GLUE_SHIFT) & MOST_GLUE;
  }

  /** Forgets every clause that names a variable, under the same condition as {@link #keepBest}. */
  void forgetAllOn(int variable) {
    lengths[2 * variable] = 0;
    lengths[2 * variable + 1] = 0;
    retainWatches(variable);
    keep(
        clause -> {
          int i = clause + (int) arena[clause];
          while (i > clause && variable(arena[i]) != variable) {
            i--;
          }
          return i == clause;
        });
  }

  private void keep(IntPredicate wanted) {
    retainWatches(CandidateTrail.NO_VARIABLE);
    int kept = 0;
    learnt = 0;
    learntLiterals = 0;
    for (int clause = 0, length; clause < end; clause += length) {
      length = (int) arena[clause] + 1;
      if (wanted.test(clause)) {
        System.arraycopy(arena, clause, arena, kept, length);
        arena[kept] &= ~USED;
        count(kept);
        watch(arena[kept + 1], kept, arena[kept + 2]);
        watch(arena[kept + 2], kept, arena[kept + 1]);
        kept += length;
      }
    }
    end = kept;
  }

  /** Keeps the watches of just those binary clauses that do not lead to this variable. */
  private void retainWatches(int without) {
    for (int list = 0; list < watches.length; list++) {
      long[] watching = watches[list];
      int kept = 0;
      for (int i = 0; i < lengths[list]; i += 2) {
        if (variable(watching[i]) == BINARY && variable(watching[i + 1]) != without) {
          watching[kept++] = watching[i];
          watching[kept++] = watching[i + 1];
        }
      }
      lengths[list] = kept;
    }
  }
}
