package org.soleproof.family.latin.clue.line;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.LatinClue;

/** The cells hold a run of consecutive numbers, in any order. */
public final class Renban extends ColouredLine {

  private record Span(int low, int high) {}

  public Renban() {
    super(
        spec(
                "renban",
                Form.SET,
                Reads.NUMBERS,
                "The cells of a line marked R hold consecutive numbers in any order")
            .moves(Invariance.UNORDERED)
            .generated()
            .inFpuzzles(FpuzzlesCodec.scripted("renban", "lines"))
            .knownAs("renbans?( lines?)?"),
        "#eab0f0",
        "R");
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] run = square.numbers(clue.cells());
    Arrays.sort(run);
    return IntStream.range(0, run.length).allMatch(i -> run[i] == run[0] + i);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    int length = clue.cells().size();
    terms.distinct(clue.cells());
    terms.scan(
        clue.cells(),
        new Span(Integer.MAX_VALUE, Integer.MIN_VALUE),
        (span, position, number) ->
            Optional.of(new Span(Math.min(span.low(), number), Math.max(span.high(), number)))
                .filter(wider -> wider.high() - wider.low() < length),
        span -> true);
  }
}
