package org.soleproof.family.latin.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.grid.Unknowns;
import org.soleproof.family.latin.rules.Latin;

/** A puzzle's rules in sentences, which name each clue as {@link LatinDrawing} shows it. */
public final class LatinWording {
  private LatinWording() {}

  public static List<String> rules(Latin latin) {
    LatinGrid grid = latin.grid();
    List<String> rules = new ArrayList<>();
    rules.add(houses(grid));
    for (Unknowns group : grid.cells().unknowns()) {
      rules.add(
          "Each unknown called "
              + group.name()
              + " is one of "
              + grid.symbols().text(group.symbols())
              + ", and is part of the solution.");
    }
    if (grid.diagonals() != Diagonals.NONE) {
      rules.add(1, diagonals(grid));
    }
    if (grid.squares() > 1) {
      rules.add(
          "Laid on each other, "
              + (grid.squares() == 2 ? "the" : "any")
              + " two squares show each pair of symbols "
              + (grid.symbols().hasRepeats()
                  ? "as often as the product of their numbers in a row."
                  : "once."));
    }
    List<ClueContext> squares =
        IntStream.range(0, grid.squares())
            .mapToObj(latin::square)
            .map(own -> new ClueContext(own.grid(), own.clues()))
            .toList();
    latin.clues().stream()
        .map(
            clue ->
                clue.kind().wording(clue, squares.get(clue.square()))
                    + (grid.squares() > 1 ? " (square " + (clue.square() + 1) + ")." : "."))
        .distinct()
        .forEach(rules::add);
    return rules;
  }

  private static String houses(LatinGrid grid) {
    String region = grid.boxWidth().isPresent() ? "box" : "outlined region";
    String lines = grid.regions().isEmpty() ? "row and column" : "row, column and " + region;
    Symbols symbols = grid.symbols();
    String numbers =
        symbols.areRange()
            ? "the numbers " + symbols.number(0) + " to " + symbols.highest()
            : String.join(" ", symbols.row());
    if (grid.hasFullLines()) {
      return "Each "
          + lines
          + " holds "
          + numbers
          + (symbols.areRange() ? " once each." : ", in any order.");
    }
    String cells = "Each cell holds one of " + numbers;
    return !grid.rowRule() && grid.regions().isEmpty()
        ? cells + "."
        : cells
            + ", and each "
            + (grid.rowRule() ? lines : region)
            + " holds none of them "
            + (symbols.hasRepeats() ? "more often than that." : "twice.");
  }

  private static String diagonals(LatinGrid grid) {
    String which =
        switch (grid.diagonals()) {
          case MAIN -> "both marked diagonals.";
          case BROKEN -> "every diagonal, wrapping round the edges.";
          default -> "the marked diagonal.";
        };
    return (!grid.hasFullLines()
            ? "No symbol occurs more often than it is listed on "
            : grid.diagonals() == Diagonals.MAIN ? "So do " : "So does ")
        + which;
  }
}
