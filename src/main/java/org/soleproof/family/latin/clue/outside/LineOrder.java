package org.soleproof.family.latin.clue.outside;

import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueLogic;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** Compares rows and columns as the numbers that they spell, for encodings. */
public record LineOrder(LatinGrid grid, ClueLogic logic) {
  /** Every row and column, from both ends. */
  public List<Ints> lines() {
    return IntStream.range(0, 4)
        .boxed()
        .flatMap(side -> grid.cells().seenFrom(side).stream())
        .toList();
  }

  /** Whether two lines differ at once, since their first cells lie in one row or column. */
  public boolean startApart(Ints one, Ints other) {
    return areApart(one.get(0), other.get(0));
  }

  private boolean areApart(int one, int other) {
    int width = grid.width();
    return one != other && (one / width == other / width || one % width == other % width);
  }

  public int less(Ints one, Ints other) {
    int rest = logic.any(Ints.EMPTY);
    for (int i = decisive(one, other); i >= 0; i--) {
      int a = one.get(i);
      int b = other.get(i);
      rest = logic.any(Ints.of(logic.less(a, b), logic.all(Ints.of(-logic.less(b, a), rest))));
    }
    return rest;
  }

  public void requireDifferent(Ints one, Ints other) {
    if (IntStream.range(0, one.size()).noneMatch(i -> areApart(one.get(i), other.get(i)))) {
      logic.require(
          IntStream.range(0, one.size())
              .map(i -> -logic.equal(one.get(i), other.get(i)))
              .toArray());
    }
  }

  /** The last place at which they can first differ. */
  private int decisive(Ints one, Ints other) {
    return IntStream.range(0, one.size())
        .filter(i -> areApart(one.get(i), other.get(i)))
        .findFirst()
        .orElse(one.size() - 1);
  }
}
