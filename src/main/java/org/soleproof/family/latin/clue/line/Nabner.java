package org.soleproof.family.latin.clue.line;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.LatinClue;

/** No two of the cells are equal or consecutive. */
public final class Nabner extends ColouredLine {

  public Nabner() {
    super(
        spec(
                "nabner",
                Form.SET,
                Reads.NUMBERS,
                "No two cells of a line marked N are equal or consecutive")
            .moves(Invariance.UNORDERED)
            .generated()
            .inFpuzzles(FpuzzlesCodec.scripted("nabner", "lines"))
            .knownAs("nabners?( lines?)?"),
        "#f0d878",
        "N");
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] held = square.numbers(clue.cells());
    Arrays.sort(held);
    return IntStream.range(1, held.length).allMatch(i -> held[i] > held[i - 1] + 1);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    terms.allow(clue.cells().get(0), number -> true);
    for (int steps = 1; steps < clue.cells().size(); steps++) {
      terms.relateAlong(clue.cells(), steps, (a, b) -> Math.abs(a - b) >= 2);
    }
  }
}
