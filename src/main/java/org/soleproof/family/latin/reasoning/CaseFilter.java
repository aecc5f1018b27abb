package org.soleproof.family.latin.reasoning;

import java.util.Arrays;
import org.soleproof.model.Ints;

/** Goes through the ways to fill one clue's cells, in which those that see each other differ. */
final class CaseFilter implements MarkFilter {
  /** After so many partial fillings, whatever has not been ruled out stays. */
  private static final int MOST_CASES = 400;

  private final MarkFilter clue;
  private final int[] cells;
  private final int[][] peers;
  private final int[] seen;
  private int casesLeft;
  private long cases;

  CaseFilter(MarkFilter clue, Sight sight) {
    this.clue = clue;
    cells = clue.scope().stream().filter(cell -> cell < sight.cells()).distinct().toArray();
    peers =
        Arrays.stream(cells)
            .mapToObj(
                cell -> Arrays.stream(cells).filter(other -> sight.sees(cell, other)).toArray())
            .toArray(int[][]::new);
    seen = new int[cells.length];
  }

  @Override
  public Ints scope() {
    return clue.scope();
  }

  @Override
  public boolean allows(int[] marks) {
    casesLeft = MOST_CASES;
    Arrays.fill(seen, 0);
    return mayFill(marks);
  }

  @Override
  public boolean narrow(int[] marks) {
    int[] saved = MarkFilter.save(marks, scope());
    if (!allows(marks)) {
      return false;
    }
    MarkFilter.restore(marks, scope(), saved);
    for (int i = 0; i < cells.length; i++) {
      for (int left = marks[cells[i]] & ~seen[i];
          left != 0 && casesLeft > 0;
          left &= (left - 1) & ~seen[i]) {
        if (!mayFillWith(marks, cells[i], Integer.lowestOneBit(left))) {
          marks[cells[i]] &= ~Integer.lowestOneBit(left);
        }
      }
      if (marks[cells[i]] == 0) {
        return false;
      }
    }
    return true;
  }

  private boolean mayFillWith(int[] marks, int cell, int symbol) {
    int[] saved = MarkFilter.save(marks, scope());
    marks[cell] = symbol;
    boolean possible = mayFill(marks);
    MarkFilter.restore(marks, scope(), saved);
    return possible;
  }

  private boolean mayFill(int[] marks) {
    if (casesLeft-- <= 0) {
      return true;
    }
    cases++;
    if (!settle(marks)) {
      return false;
    }
    int next = -1;
    for (int i = 0; i < cells.length; i++) {
      int count = Integer.bitCount(marks[cells[i]]);
      if (count > 1 && (next < 0 || count < Integer.bitCount(marks[cells[next]]))) {
        next = i;
      }
    }
    if (next < 0) {
      Arrays.setAll(seen, i -> seen[i] | marks[cells[i]]);
      return true;
    }
    for (int left = marks[cells[next]]; left != 0; ) {
      // A filling with candidates that no other has had saves a search for them.
      int symbol = Integer.lowestOneBit((left & ~seen[next]) != 0 ? left & ~seen[next] : left);
      if (mayFillWith(marks, cells[next], symbol)) {
        return true;
      }
      left &= ~symbol;
    }
    return false;
  }

  private boolean settle(int[] marks) {
    for (boolean first = true; ; first = false) {
      boolean changed = false;
      for (int i = 0; i < cells.length; i++) {
        int own = marks[cells[i]];
        for (int j = 0; j < peers[i].length && SmallSets.isSingle(own); j++) {
          changed |= (marks[peers[i][j]] & own) != 0;
          marks[peers[i][j]] &= ~own;
          if (marks[peers[i][j]] == 0) {
            return false;
          }
        }
      }
      if (!changed && !first) {
        return true;
      }
      if (!clue.narrow(marks)) {
        return false;
      }
    }
  }

  @Override
  public long extraEffort() {
    return cases * cells.length * cells.length;
  }
}
