package org.soleproof.family.latin.clue.line;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.model.Ints;

/**
 * Cells equally far from the middle of the line have one sum, which is the middle cell if there is
 * one.
 */
public final class Zipper extends ColouredLine {

  public Zipper() {
    super(
        spec(
                "zipper",
                Form.LINE,
                Reads.NUMBERS,
                "Cells equally far from the middle of a line marked Z have one sum, which is the middle cell if there is one")
            .moves(Invariance.REVERSIBLE)
            .generated()
            .inUserScript("zipperline")
            .knownAs("zippers?( lines?)?"),
        "#c4b4f4",
        "Z");
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] line = square.numbers(clue.cells());
    int last = line.length - 1;
    int sum = last % 2 == 0 ? line[last / 2] : line[0] + line[last];
    return IntStream.range(0, line.length / 2).allMatch(i -> line[i] + line[last - i] == sum);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    Ints line = clue.cells();
    List<Ints> parts = new ArrayList<>();
    for (int i = 0, j = line.size() - 1; i <= j; i++, j--) {
      parts.add(i == j ? Ints.of(line.get(i)) : Ints.of(line.get(i), line.get(j)));
    }
    line.stream().forEach(cell -> terms.allow(cell, number -> true));
    terms.allEqualSums(parts);
  }
}
