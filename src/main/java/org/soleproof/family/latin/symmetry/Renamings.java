package org.soleproof.family.latin.symmetry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;

/** The ways to rename symbols that keep the givens and each symbol's number of copies. */
final class Renamings {
  /** A model lists its symmetries, each with an image for every atom. */
  private static final long MAX_IMAGES = 8_000_000;

  private Renamings() {}

  static Ints none(LatinGrid grid) {
    int symbols = grid.symbols().count();
    return Ints.of(
        IntStream.range(0, grid.squares() * symbols).map(index -> index % symbols).toArray());
  }

  /** All of them, beginning with {@link #none}. Each will be listed with so many motions. */
  static List<Ints> of(Latin latin, int motions) {
    LatinGrid grid = latin.grid();
    Symbols symbols = grid.symbols();
    long atoms =
        (long) grid.cellCount()
            * symbols.count()
            * (2 + (grid.squares() - 1) * symbols.count())
            / 2;
    List<Ints> all = new ArrayList<>(List.of(none(grid)));
    for (int square = 0; square < grid.squares(); square++) {
      Ints given = latin.square(square).givens().sorted();
      for (int last = 1; last < symbols.count(); last++) {
        List<Ints> before = List.copyOf(all);
        for (int other = 0; other < last; other++) {
          if (!given.sortedContains(last)
              && !given.sortedContains(other)
              && symbols.copies(last) == symbols.copies(other)) {
            for (Ints renaming : before) {
              all.add(
                  swapped(
                      renaming, square * symbols.count() + last, square * symbols.count() + other));
            }
            if (all.size() * atoms * motions > MAX_IMAGES) {
              throw latin
                  .place()
                  .error(
                      "the ways to rename these symbols are past the limit of what a model can list; leave the backend to auto");
            }
          }
        }
      }
    }
    return all;
  }

  private static Ints swapped(Ints renaming, int first, int second) {
    int[] images = renaming.toArray();
    images[first] = renaming.get(second);
    images[second] = renaming.get(first);
    return Ints.of(images);
  }
}
