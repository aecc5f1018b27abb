package org.soleproof.family.latin.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.symmetry.Interchanges;

/**
 * Lists ordered sets of orthogonal squares as Euler and Parker did. The cells of each symbol in a
 * mate of the lead square are a transversal of it, so a mate is an exact cover by transversals.
 * Each further mate draws on those that suit all squares before it.
 */
final class MateSearch {
  private final Latin latin;
  private final Interchanges order;
  private final Run run;
  private final SolutionListener listener;
  private final int size;
  private final int area;
  private final int[] symbols;

  /** By square and symbol, how often it is given. */
  private final int[][] given;

  MateSearch(Latin latin, Interchanges order, Run run, SolutionListener listener) {
    this.latin = latin;
    this.order = order;
    this.run = run;
    this.listener = listener;
    size = latin.grid().size();
    area = latin.grid().area();
    symbols = new int[latin.grid().cellCount()];
    given = new int[latin.grid().squares()][size];
    for (int cell = 0; cell < symbols.length; cell++) {
      if (latin.givens().get(cell) != Symbols.BLANK) {
        given[cell / area][latin.givens().get(cell)]++;
      }
    }
  }

  /** Whether it can search the puzzle. */
  static boolean canSearch(Latin latin, int lead) {
    LatinGrid grid = latin.grid();
    return grid.squares() > 1
        && grid.size() <= Transversal.MAX_SIZE
        && !grid.symbols().hasRepeats()
        && latin.clues().stream().allMatch(clue -> clue.square() == lead);
  }

  /**
   * It tries every way to fill the lead square, which is wasteful if there are many and the other
   * squares' givens rule most out.
   */
  static boolean suits(Latin latin, int lead) {
    int own = latin.square(lead).givenCount();
    return canSearch(latin, lead)
        && (2 * own >= latin.grid().area()
            || latin.givenCount() - own <= latin.grid().size() * (latin.grid().squares() - 1));
  }

  void list() throws Stopped {

    var lister = new TransversalLister(latin.grid());
    new CellSearch(latin.square(order.lead()), terms -> order.order(order.lead(), 0, terms))
        .list(
            run,
            lead -> {
              System.arraycopy(lead, 0, symbols, order.lead() * area, area);
              return fillFrom(0, lister.of(lead, run));
            });
  }

  private boolean fillFrom(int square, List<Transversal> common) throws Stopped {
    if (square == given.length) {
      return listener.accept(symbols);
    }
    if (square == order.lead()) {
      return fillFrom(square + 1, common);
    }
    List<Transversal> fitting = new ArrayList<>(common);
    fitting.removeIf(transversal -> !fitsGivens(transversal, square));
    return Partitions.list(
        fitting,
        size,
        run,
        parts -> {
          label(parts, square);
          boolean last = square + (order.lead() > square ? 2 : 1) == given.length;
          return fillFrom(
              square + 1,
              last
                  ? List.of()
                  : common.stream()
                      .filter(transversal -> transversal.suits(symbols, square * area))
                      .toList());
        });
  }

  /** Whether it passes through no given, or through all of one symbol and no other. */
  private boolean fitsGivens(Transversal transversal, int square) {
    int symbol = givenOn(transversal, square);
    return symbol == Symbols.BLANK
        || Arrays.stream(transversal.cells())
                .map(cell -> latin.givens().get(square * area + cell))
                .filter(met -> met != Symbols.BLANK)
                .map(met -> met == symbol ? 1 : area)
                .sum()
            == given[square][symbol];
  }

  private int givenOn(Transversal transversal, int square) {
    int symbol = Symbols.BLANK;
    for (int cell : transversal.cells()) {
      symbol = Math.max(symbol, latin.givens().get(square * area + cell));
    }
    return symbol;
  }

  /** The parts without a given take the free symbols, ascending along the anchor row. */
  private void label(Transversal[] parts, int square) {
    Transversal[] byColumn = new Transversal[size];
    for (Transversal part : parts) {
      byColumn[part.cells()[order.anchorRow()] % size] = part;
    }
    int free = 0;
    for (Transversal part : byColumn) {
      int symbol = givenOn(part, square);
      if (symbol == Symbols.BLANK) {
        while (given[square][free] > 0) {
          free++;
        }
        symbol = free++;
      }
      for (int cell : part.cells()) {
        symbols[square * area + cell] = symbol;
      }
    }
  }
}
