package org.soleproof.family.latin.search;

import static org.soleproof.family.latin.search.BandTables.BAND;
import static org.soleproof.family.latin.search.BandTables.EACH_ROW;
import static org.soleproof.family.latin.search.BandTables.LOCKED;
import static org.soleproof.family.latin.search.BandTables.MATCHED;
import static org.soleproof.family.latin.search.BandTables.NEAR;
import static org.soleproof.family.latin.search.BandTables.ROW;
import static org.soleproof.family.latin.search.BandTables.SINGLE;
import static org.soleproof.family.latin.search.BandTables.TRIADS;

import java.util.Arrays;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/**
 * Lists the solutions of an ordinary sudoku. One word holds the places of one digit in one band, so
 * a few look-ups find all its hidden singles and locked candidates there; the idea is that of Zhou
 * Yundong's solver.
 */
final class BandSolver {
  /** A state has a word at {@code 9 * band + digit}, and from here on each band's open cells. */
  private static final int OPEN = 27;

  private static final int WORDS = 30;
  private static final int NODES_PER_CHECKPOINT = 1024;

  private final Run run;
  private final SolutionListener listener;
  private final int[][] states = new int[82][];
  private final int[] pairs = new int[3];
  private final int[] solution = new int[81];
  private int nodes;

  private BandSolver(Run run, SolutionListener listener) {
    this.run = run;
    this.listener = listener;
  }

  static void list(Ints givens, Run run, SolutionListener listener) throws Stopped {
    var solver = new BandSolver(run, listener);
    int[] state = solver.stateAt(0);
    Arrays.fill(state, BAND);
    for (int cell = 0; cell < givens.size(); cell++) {
      if (givens.get(cell) != Symbols.BLANK) {
        place(state, cell / 27 * 9 + givens.get(cell), cell % 27);
      }
    }
    solver.search(0, BAND);
  }

  private int[] stateAt(int depth) {
    if (states[depth] == null) {
      states[depth] = new int[WORDS];
    }
    return states[depth];
  }

  /**
   * Leaves the digit no other place in the cell's row. If it has lost the cell too, the word fails
   * when it is next read.
   */
  private static void place(int[] state, int word, int cell) {
    state[word] &= ~(ROW << (cell / 9 * 9)) | 1 << cell;
  }

  /**
   * {@code changed} has a bit for each word to read again. Returns false once the listener has had
   * enough.
   */
  private boolean search(int depth, int changed) throws Stopped {
    int[] state = states[depth];
    for (int pending = changed; settle(state, pending); ) {
      if (nodes++ % NODES_PER_CHECKPOINT == 0) {
        run.checkpoint();
      }
      if ((state[OPEN] | state[OPEN + 1] | state[OPEN + 2]) == 0) {
        return report(state);
      }
      int chosen = choose(state);
      int cell = chosen % 27;
      int word = chosen / 27 * 9;
      while ((state[word] >> cell & 1) == 0) {
        word++;
      }
      int[] next = stateAt(depth + 1);
      System.arraycopy(state, 0, next, 0, WORDS);
      place(next, word, cell);
      pending = 1 << word;
      if (!search(depth + 1, pending)) {
        return false;
      }
      state[word] &= ~(1 << cell);
    }
    return true;
  }

  /** Draws all consequences, and returns false on a contradiction. */
  private boolean settle(int[] state, int changed) {
    int pending = changed;
    while (pending > 0) {
      // Going round the words is a sixth faster than always taking the lowest.
      for (int word = 0; pending > 0; ) {
        word = (word + Integer.numberOfTrailingZeros(Integer.rotateRight(pending, word))) & 31;
        pending = narrow(state, word, pending);
      }
      if (pending == 0) {
        pending = nakedSingles(state, 0) | nakedSingles(state, 1) | nakedSingles(state, 2);
      }
    }
    return pending == 0;
  }

  /** Reads one word. Returns the words that are pending now, or -1 on a contradiction. */
  private static int narrow(int[] state, int word, int before) {
    int places = state[word];
    places &=
        MATCHED[TRIADS[places & ROW] | TRIADS[places >> 9 & ROW] << 3 | TRIADS[places >> 18] << 6];
    if (places == 0) {
      return -1;
    }
    int locked = LOCKED[(places | places >> 9 | places >> 18) & ROW];
    int pending =
        before
            | strike(state, word < 18 ? word + 9 : word - 18, locked)
            | strike(state, word < 9 ? word + 18 : word - 9, locked);
    int band = word / 9;
    int solved =
        state[OPEN + band]
            & (SINGLE[places & ROW] | SINGLE[places >> 9 & ROW] << 9 | SINGLE[places >> 18] << 18);
    if (solved != 0) {
      state[OPEN + band] &= ~solved;
      for (int digit = 0; digit < 9; digit++) {
        pending |= strike(state, 9 * band + digit, solved);
      }
    }
    state[word] = places;
    return pending & ~(1 << word);
  }

  /**
   * Takes cells from a word, and returns its bit if it had any. A branch here would be mispredicted
   * half the time.
   */
  private static int strike(int[] state, int word, int cells) {
    int lost = state[word] & cells;
    state[word] ^= lost;
    return -lost >>> 31 << word;
  }

  /**
   * Fills a band's cells that have one digit left. Returns the words changed, or -1 if a cell has
   * none.
   */
  private int nakedSingles(int[] state, int band) {
    int once = 0;
    int twice = 0;
    int thrice = 0;
    for (int digit = 0; digit < 9; digit++) {
      int places = state[9 * band + digit];
      thrice |= twice & places;
      twice |= once & places;
      once |= places;
    }
    if (once != BAND) {
      return -1;
    }
    pairs[band] = twice & ~thrice;
    int singles = state[OPEN + band] & ~twice;
    int changed = 0;
    for (int word = 9 * band; singles != 0; word++) {
      int own = state[word] & singles;
      singles ^= own;
      for (; own != 0; own &= own - 1) {
        place(state, word, Integer.numberOfTrailingZeros(own));
        changed |= 1 << word;
      }
    }
    return changed;
  }

  /**
   * Of the cells with two digits left, or failing those of all open ones, the one that sees most
   * open cells.
   */
  private int choose(int[] state) {
    boolean anyPair = (pairs[0] | pairs[1] | pairs[2]) != 0;
    int best = 0;
    for (int band = 0; band < 3; band++) {
      int open = state[OPEN + band];
      long elsewhere = (long) state[OPEN + (band + 1) % 3] << 27 | state[OPEN + (band + 2) % 3];
      for (int rest = anyPair ? pairs[band] : open; rest != 0; rest &= rest - 1) {
        int cell = Integer.numberOfTrailingZeros(rest);
        int seen =
            Integer.bitCount(open & NEAR[cell])
                + Long.bitCount(elsewhere & ((long) EACH_ROW << 27 | EACH_ROW) << cell % 9);
        best = Math.max(best, seen << 7 | 27 * band + cell);
      }
    }
    return best & 127;
  }

  private boolean report(int[] state) throws Stopped {
    for (int word = 0; word < OPEN; word++) {
      for (int rest = state[word]; rest != 0; rest &= rest - 1) {
        solution[word / 9 * 27 + Integer.numberOfTrailingZeros(rest)] = word % 9;
      }
    }
    return listener.accept(solution);
  }
}
