package org.soleproof.family.galaxies.reasoning;

import java.util.Locale;
import org.soleproof.family.Explainable;
import org.soleproof.family.galaxies.search.Dot;
import org.soleproof.family.galaxies.search.Galaxies;

/**
 * One step of reasoning: a cell is in a galaxy or, after a trial, is not.
 *
 * @param outcome for a trial, what would go wrong
 */
public record Deduction(Technique technique, int cell, int galaxy, String outcome) {
  public enum Technique {
    DOT,
    SYMMETRY,
    MEMBERSHIP,
    REACH,
    BRIDGE,
    TRIAL
  }

  public Explainable.Step inWords(Galaxies puzzle) {
    String here = puzzle.board().nameOf(cell);
    Dot dot = puzzle.dots().get(galaxy);
    String text =
        here
            + (technique == Technique.TRIAL ? " is not" : " is")
            + " in the galaxy at "
            + dot.name()
            + ": "
            + switch (technique) {
              case DOT -> "the dot touches it";
              case SYMMETRY ->
                  "it lies opposite "
                      + puzzle.board().nameOf(puzzle.board().opposite(cell, dot.site()));
              case MEMBERSHIP ->
                  "of the galaxies round its open area, only that one has the opposite cell free";
              case REACH -> "no other galaxy can reach it";
              case BRIDGE -> "without it, a part of that galaxy would be cut off from the dot";
              case TRIAL -> outcome;
            };
    return new Explainable.Step(technique.name().toLowerCase(Locale.ROOT), text + ".");
  }
}
