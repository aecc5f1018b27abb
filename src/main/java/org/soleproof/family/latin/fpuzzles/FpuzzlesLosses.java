package org.soleproof.family.latin.fpuzzles;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinData;

/**
 * Where f-puzzles, or dclamage's user script or SudokuSolver, would take an export for another
 * puzzle.
 */
public final class FpuzzlesLosses {

  private FpuzzlesLosses() {}

  public static List<String> of(LatinData puzzle) {
    Latin latin = puzzle.latin();
    List<String> losses = new ArrayList<>(puzzle.relabelLoss());
    var context = new ClueContext(latin.grid(), latin.clues());
    for (LatinClue clue : latin.clues()) {
      clue.kind()
          .fpuzzles()
          .flatMap(codec -> codec.misreading(clue, context, latin.givens()))
          .ifPresent(losses::add);
    }
    List<String> scripted =
        context
            .kinds()
            .filter(
                kind ->
                    kind.fpuzzles()
                        .filter(codec -> codec.home() == FpuzzlesCodec.Home.USER_SCRIPT)
                        .isPresent())
            .map(ClueKind::key)
            .toList();
    if (!scripted.isEmpty()) {
      losses.add(
          "f-puzzles shows these clues only to a player who has dclamage's user script: "
              + String.join(", ", scripted));
    }
    return losses.stream().distinct().toList();
  }
}
