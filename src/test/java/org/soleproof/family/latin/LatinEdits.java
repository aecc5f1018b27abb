package org.soleproof.family.latin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.soleproof.campaign.Edits;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.cage.Clone;
import org.soleproof.family.latin.clue.cage.Killer;
import org.soleproof.family.latin.clue.cell.BoxIndexer;
import org.soleproof.family.latin.clue.cell.ColumnIndexer;
import org.soleproof.family.latin.clue.cell.RowIndexer;
import org.soleproof.family.latin.clue.rule.DisjointGroups;
import org.soleproof.family.latin.clue.rule.DutchFlatmates;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.symmetry.Motions;
import org.soleproof.model.Ints;

/** The same Latin puzzle, put in other ways. */
final class LatinEdits {
  private LatinEdits() {}

  /** Within a clue too, where the order of its cells means nothing. */
  static Latin withCluesShuffled(Latin latin, Random random) {
    List<LatinClue> clues = new ArrayList<>();
    for (LatinClue clue : latin.clues()) {
      List<Integer> cells = clue.cells().stream().boxed().toList();
      clues.add(
          switch (clue.kind().invariance()) {
            case UNORDERED -> at(clue, Ints.copyOf(Edits.shuffled(cells, random)), clue.others());
            case REVERSIBLE -> at(clue, Ints.copyOf(Edits.reversed(cells)), clue.others());
            case ORDERED, UNKNOWN ->
                clue.kind() instanceof Clone ? at(clue, clue.others(), clue.cells()) : clue;
          });
    }
    return latin.withClues(Edits.shuffled(clues, random));
  }

  /** Symbols are listed in another order, and get other names unless a clue needs their value. */
  static Latin renamed(Latin latin, Random random) {
    LatinGrid grid = latin.grid();
    Symbols before = grid.symbols();
    boolean valued =
        latin.clues().stream()
            .anyMatch(clue -> clue.kind().needsNumbers() || clue.kind() instanceof Killer);
    List<Integer> letters = Edits.permutation(before.count(), random);
    IntFunction<String> name =
        symbol ->
            valued && before.isNumber(symbol)
                ? before.names().get(symbol)
                : Character.toString('K' + letters.get(symbol));
    var after =
        new Symbols(
            Edits.shuffled(before.row(), random).stream()
                .map(old -> name.apply(before.indexOf(old)))
                .toList());
    IntUnaryOperator index =
        symbol -> symbol == Symbols.BLANK ? symbol : after.indexOf(name.apply(symbol));
    List<LatinClue> clues = new ArrayList<>();
    for (LatinClue clue : latin.clues()) {
      Ints values =
          clue.kind().value() == ClueKind.Value.SYMBOLS ? clue.values().map(index) : clue.values();
      clues.add(clue.withValues(values));
    }
    return new Latin(
        new LatinGrid(grid.size(), after, grid.regions(), grid.diagonals(), grid.squares()),
        latin.givens().map(index),
        clues,
        latin.place());
  }

  static Latin withSquaresReversed(Latin latin) {
    LatinGrid grid = latin.grid();
    int last = grid.squares() - 1;
    return latin
        .withGivens(
            moved(
                latin.givens(),
                cell -> (last - cell / grid.area()) * grid.area() + cell % grid.area()))
        .withClues(
            latin.clues().stream().map(clue -> clue.inSquare(last - clue.square())).toList());
  }

  /** Empty if a clue counts places in reading order, and the motion would change its meaning. */
  static Optional<Latin> moved(Latin latin, boolean mirrored, int quarters) {
    LatinGrid grid = latin.grid();
    Ints motion = Motions.of(Cells.square(grid.size()), mirrored, quarters);
    boolean transposed = mirrored && motion.get(0) == 0;
    List<LatinClue> clues = new ArrayList<>();
    for (LatinClue clue : latin.clues()) {
      ClueKind kind = clue.kind();
      boolean indexes = kind instanceof RowIndexer || kind instanceof ColumnIndexer;
      if (kind instanceof BoxIndexer
          || kind instanceof DutchFlatmates
          || (indexes && !transposed)
          || (kind instanceof DisjointGroups && grid.boxWidth().isEmpty())) {
        return Optional.empty();
      }
      ClueKind crossed = kind instanceof RowIndexer ? new ColumnIndexer() : new RowIndexer();
      clues.add(
          indexes
              ? LatinClue.of(crossed, clue.cells().map(motion::get)).inSquare(clue.square())
              : moved(clue, motion));
    }
    boolean swapsDiagonals = mirrored == (quarters % 2 == 0);
    Diagonals diagonals =
        switch (grid.diagonals()) {
          case FALLING -> swapsDiagonals ? Diagonals.RISING : Diagonals.FALLING;
          case RISING -> swapsDiagonals ? Diagonals.FALLING : Diagonals.RISING;
          default -> grid.diagonals();
        };
    IntUnaryOperator image = cell -> cell - cell % grid.area() + motion.get(cell % grid.area());
    return Optional.of(
        new Latin(
            new LatinGrid(
                grid.size(),
                grid.symbols(),
                moved(grid.regions(), image),
                diagonals,
                grid.squares()),
            moved(latin.givens(), image),
            clues,
            latin.place()));
  }

  static LatinClue moved(LatinClue clue, Ints motion) {
    return at(clue, clue.cells().map(motion::get), clue.others().map(motion::get));
  }

  private static Ints moved(Ints byCell, IntUnaryOperator image) {
    int[] moved = new int[byCell.size()];
    for (int cell = 0; cell < moved.length; cell++) {
      moved[image.applyAsInt(cell)] = byCell.get(cell);
    }
    return Ints.of(moved);
  }

  private static LatinClue at(LatinClue clue, Ints cells, Ints others) {
    return clue.withCells(cells).withOthers(others);
  }
}
