package org.soleproof.family.latin;

import java.util.List;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;
import org.soleproof.family.Family;
import org.soleproof.family.Puzzle;
import org.soleproof.family.latin.format.DesignReader;
import org.soleproof.family.latin.rules.LatinData;
import org.soleproof.game.laying.LayingGame;
import org.soleproof.game.laying.LayingRules;

/** Registers Latin squares. */
public final class LatinFamily implements Family {
  @Override
  public String name() {
    return "latin";
  }

  @Override
  public List<String> keys() {
    return List.of(
        "size",
        "symbols",
        "digits",
        "row-rule",
        "boxes",
        "regions",
        "diagonals",
        "squares",
        "relabel",
        "unknowns",
        "tables",
        "machines",
        "givens",
        "clues",
        "game");
  }

  @Override
  public Puzzle read(Mapping design, Consumer<String> warnings) {
    Puzzle puzzle = DesignReader.read(design);
    return LayingRules.read(design, false)
        .map(
            game ->
                LayingGame.on(
                    puzzle,
                    game,
                    new LaidTokens(puzzle.as(LatinData.class).orElseThrow().latin(), game.place())))
        .orElse(puzzle);
  }
}
