package org.soleproof.family.latin.search;

import java.math.BigInteger;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.proof.DirectSearch;

/** The search for an ordinary sudoku in which no two solutions count as one. */
public record SudokuSearch(Latin latin) implements DirectSearch {
  /** Whether the puzzle is one, and leaves no two digits free to be swapped. */
  public static boolean suits(Latin latin) {
    if (!latin.clues().isEmpty() || !latin.grid().isSudoku()) {
      return false;
    }
    int digits = 0;
    for (int cell = 0; cell < latin.givens().size(); cell++) {
      digits |= latin.givens().get(cell) == Symbols.BLANK ? 0 : 1 << latin.givens().get(cell);
    }
    return Integer.bitCount(digits) >= 8;
  }

  @Override
  public String name() {
    return "bands";
  }

  @Override
  public void list(Run run, Sink sink) throws Stopped {
    BandSolver.list(
        latin.givens(),
        run,
        symbols -> sink.accept(new LatinSolution(latin, symbols), BigInteger.ONE));
  }

  @Override
  public Optional<Tally> count(Run run) throws Stopped {
    BandSolver.list(
        latin.givens(),
        run,
        symbols -> {
          run.addFound(1);
          return true;
        });
    BigInteger found = BigInteger.valueOf(run.found());
    return Optional.of(new Tally(found, found));
  }
}
