package org.soleproof.family.latin.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;

/** A puzzle's rules in sentences, which name each clue as {@link LatinDrawing} shows it. */
public final class LatinWording {
  private LatinWording() {}

  public static List<String> rules(Latin latin) {
    LatinGrid grid = latin.grid();
    List<String> rules = new ArrayList<>();
    String regions =
        grid.regions().isEmpty()
            ? " and column"
            : grid.boxWidth().isPresent() ? ", column and box" : ", column and outlined region";
    rules.add(
        "Each row"
            + regions
            + " holds "
            + (grid.symbols().areDigits()
                ? "the numbers 1 to " + grid.size() + " once each."
                : String.join(" ", grid.symbols().row()) + ", in any order."));
    switch (grid.diagonals()) {
      case FALLING, RISING -> rules.add("So does the marked diagonal.");
      case MAIN -> rules.add("So do both marked diagonals.");
      case BROKEN -> rules.add("So does every diagonal, wrapping round the edges.");
      case NONE -> {}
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
}
