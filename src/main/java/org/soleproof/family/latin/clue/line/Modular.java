package org.soleproof.family.latin.clue.line;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.PairTest;
import org.soleproof.model.Ints;

/** Any three cells in a row along the line leave different remainders when divided by 3. */
public final class Modular extends ColouredLine {

  public Modular() {
    super(
        spec(
                "modular",
                Form.LINE,
                Reads.NUMBERS,
                "Any three cells in a row along a line marked M leave different remainders when divided by 3")
            .moves(Invariance.REVERSIBLE)
            .inUserScript("modularline")
            .knownAs("modulars?( lines?)?"),
        "#7cd8c8",
        "M");
  }

  /** For the checks. */
  static boolean neverRepeatsWithinThree(int[] classes) {
    return IntStream.range(1, classes.length)
        .allMatch(i -> classes[i] != classes[i - 1] && (i < 2 || classes[i] != classes[i - 2]));
  }

  /** For the encodings: the line goes round three classes of numbers. */
  static void cycle(Ints cells, IntUnaryOperator classOf, ClueTerms terms) {
    PairTest unlike = (a, b) -> classOf.applyAsInt(a) != classOf.applyAsInt(b);
    terms.relateAlong(cells, 1, unlike);
    terms.relateAlong(cells, 2, unlike);
    terms.relateAlong(cells, 3, (a, b) -> !unlike.test(a, b));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    return neverRepeatsWithinThree(
        Arrays.stream(square.numbers(clue.cells())).map(number -> (number % 3 + 3) % 3).toArray());
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    cycle(clue.cells(), number -> Math.floorMod(number, 3), terms);
  }
}
