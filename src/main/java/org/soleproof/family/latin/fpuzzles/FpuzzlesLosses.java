package org.soleproof.family.latin.fpuzzles;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.family.latin.clue.Clue;
import org.soleproof.family.latin.clue.Kind;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;

/**
 * Where f-puzzles, or dclamage's user script or SudokuSolver, would take an export for another
 * puzzle.
 */
public final class FpuzzlesLosses {
  private static final Set<Kind> OF_USER_SCRIPT =
      EnumSet.of(
          Kind.RENBAN,
          Kind.WHISPERS,
          Kind.ENTROPIC,
          Kind.MODULAR,
          Kind.REGION_SUM,
          Kind.NABNER,
          Kind.DOUBLE_ARROW,
          Kind.ZIPPER,
          Kind.SLOW_THERMOMETER,
          Kind.ROW_INDEXER,
          Kind.COLUMN_INDEXER,
          Kind.BOX_INDEXER,
          Kind.X_SUM,
          Kind.SKYSCRAPER);

  private FpuzzlesLosses() {}

  public static List<String> of(Latin latin) {
    List<String> losses = new ArrayList<>();
    boolean negative = latin.clues().stream().anyMatch(clue -> clue.kind() == Kind.NEGATIVE_RATIO);
    latin.clues().forEach(clue -> misreading(clue, latin, negative).ifPresent(losses::add));
    List<String> scripted =
        latin.clues().stream()
            .map(Clue::kind)
            .filter(OF_USER_SCRIPT::contains)
            .distinct()
            .map(Kind::key)
            .toList();
    if (!scripted.isEmpty()) {
      losses.add(
          "f-puzzles shows these clues only to a player who has dclamage's user script: "
              + String.join(", ", scripted));
    }
    return losses.stream().distinct().toList();
  }

  private static Optional<String> misreading(Clue clue, Latin latin, boolean negativeRatio) {
    Kind kind = clue.kind();
    int size = latin.grid().size();
    String name = clue.name(latin.grid());
    if (kind.form() == Kind.Form.PAIR
        && !Cells.neighbours(clue.cells().get(0), size).sortedContains(clue.cells().get(1))) {
      return Optional.of("SudokuSolver does not enforce " + name + ", whose cells share no side");
    }
    if (clue.values().isEmpty()) {
      return Optional.empty();
    }
    int value = clue.value();
    int german = (size + 1) / 2;
    return Optional.ofNullable(
        switch (kind) {
          case RATIO ->
              negativeRatio && value != 2
                  ? "SudokuSolver takes a negative ratio constraint to forbid each ratio that a dot shows, such as 1:"
                      + value
                      + ", and not 1:2 alone"
                  : null;
          case WHISPERS ->
              value != german && value != german - 1
                  ? "the user script of f-puzzles deletes whispers of "
                      + value
                      + " on loading; it keeps only "
                      + german
                      + " and "
                      + (german - 1)
                  : null;
          case KILLER, LITTLE_KILLER ->
              value <= 0
                  ? "f-puzzles has no sums below 1, so " + name + " is another clue there"
                  : null;
          case CANDIDATES ->
              contradictsGiven(clue, latin) ? "f-puzzles lets the given overrule " + name : null;
          default -> null;
        });
  }

  private static boolean contradictsGiven(Clue candidates, Latin latin) {
    int given = latin.givens().get(candidates.cells().get(0));
    return given != Symbols.BLANK
        && candidates.values().stream().noneMatch(symbol -> symbol == given);
  }
}
