package org.soleproof.family.latin.clue.cage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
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

  /**
   * A cage may hold a symbol twice only if {@code repeats} allows it. Unless {@code singles} are
   * wanted, a cell that is left over joins a cage beside it, or stays in none.
   */
  static List<LatinClue> cut(
      FilledSquare filling,
      boolean repeats,
      boolean singles,
      Random random,
      Function<Ints, LatinClue> clueOf) {
    LatinGrid grid = filling.grid();
    List<Integer> open =
        new ArrayList<>(
            IntStream.range(0, grid.area())
                .filter(cell -> filling.hasNumbers(Ints.of(cell)))
                .boxed()
                .toList());
    Collections.shuffle(open, random);
    BiPredicate<Ints, Integer> canTake =
        (cage, cell) ->
            cage.stream().anyMatch(grid.cells().neighbours(cell)::sortedContains)
                && (repeats || filling.allDiffer(cage.plus(cell)));
    List<Ints> cages = new ArrayList<>();
    while (!open.isEmpty()) {
      Ints cage = Ints.of(open.remove(0));
      for (int wanted = 2 + random.nextInt(LARGEST - 1); wanted > 1; wanted--) {
        Ints grown = cage;
        Optional<Integer> next =
            open.stream().filter(cell -> canTake.test(grown, cell)).findFirst();
        next.ifPresent(open::remove);
        cage = next.map(cage::plus).orElse(cage).sorted();
      }
      int first = cage.get(0);
      if (singles || cage.size() > 1) {
        cages.add(cage);
      } else {
        cages.stream()
            .filter(other -> canTake.test(other, first))
            .min(Comparator.comparingInt(Ints::size))
            .ifPresent(host -> cages.set(cages.indexOf(host), host.plus(first).sorted()));
      }
    }
    return cages.stream().sorted(Comparator.comparingInt(cage -> cage.get(0))).map(clueOf).toList();
  }
}
