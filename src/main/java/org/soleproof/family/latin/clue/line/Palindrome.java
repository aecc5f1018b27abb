package org.soleproof.family.latin.clue.line;

import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;

/** The line reads the same from either end. */
public final class Palindrome extends ColouredLine {

  public Palindrome() {
    super(
        spec(
                "palindrome",
                Form.LINE,
                Reads.EQUALITY,
                "The cells of a line marked P read the same from either end")
            .moves(Invariance.REVERSIBLE)
            .generated()
            .inFpuzzles("palindrome")
            .knownAs("palindromes?( lines?)?"),
        "#d0d3da",
        "P");
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] line = square.symbolsAt(clue.cells());
    return IntStream.range(0, line.length).allMatch(i -> line[i] == line[line.length - 1 - i]);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    for (int i = 0, j = clue.cells().size() - 1; i < j; i++, j--) {
      terms.same(clue.cells().get(i), clue.cells().get(j));
    }
  }
}
