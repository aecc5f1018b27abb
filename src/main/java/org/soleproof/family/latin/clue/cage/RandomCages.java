package org.soleproof.family.latin.clue.cage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** Cuts a solved square into random cages. */
final class RandomCages {
  private static final int LARGEST = 4;

  private RandomCages() {}

  /** A cage may hold a symbol twice only if {@code repeats} allows it. */
  static List<LatinClue> cut(
      FilledSquare filling, boolean repeats, Random random, Function<Ints, LatinClue> clueOf) {
    LatinGrid grid = filling.grid();
    List<Integer> open =
        new ArrayList<>(
            IntStream.range(0, grid.area())
                .filter(cell -> filling.hasNumbers(Ints.of(cell)))
                .boxed()
                .toList());
    Collections.shuffle(open, random);
    List<LatinClue> cages = new ArrayList<>();
    while (!open.isEmpty()) {
      Ints cage = Ints.of(open.remove(0));
      for (int wanted = 2 + random.nextInt(LARGEST - 1); wanted > 1; wanted--) {
        Ints grown = cage;
        Optional<Integer> next =
            open.stream()
                .filter(
                    cell ->
                        grown.stream().anyMatch(grid.cells().neighbours(cell)::sortedContains)
                            && (repeats || filling.allDiffer(grown.plus(cell))))
                .findFirst();
        next.ifPresent(open::remove);
        cage = next.map(cage::plus).orElse(cage).sorted();
      }
      cages.add(clueOf.apply(cage));
    }
    cages.sort(Comparator.comparingInt(cage -> cage.cells().get(0)));
    return cages;
  }
}
