package org.soleproof.family.latin.clue.line;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.model.Ints;

/** A sandwich on any cells, whose crusts are the lowest and the highest of them. */
public final class Lunchbox extends ColouredLine {

  /** Sums past the total are all alike. The tail follows the later crust. */
  private record Crusts(int low, int high, boolean highIsLater, int between, int tail) {}

  public Lunchbox() {
    super(
        spec(
                "lunchbox",
                Form.SET,
                Reads.RANGE,
                "The cells of a line marked L differ, and those between its lowest and its highest add up to its number")
            .moves(Invariance.REVERSIBLE)
            .valueFrom(0),
        "#e0c8a8",
        "L");
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] line = square.numbers(clue.cells());
    int[] sorted = Arrays.stream(line).sorted().toArray();
    int[] crusts =
        IntStream.range(0, line.length)
            .filter(i -> line[i] == sorted[0] || line[i] == sorted[line.length - 1])
            .toArray();
    return square.allDiffer(clue.cells())
        && IntStream.range(crusts[0] + 1, crusts[crusts.length - 1]).map(i -> line[i]).sum()
            == clue.value();
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    terms.distinct(clue.cells());
    encodeFilling(clue.cells(), clue.value(), terms);
  }

  /** The sum between the crusts of cells that are known to differ. */
  public static void encodeFilling(Ints cells, int total, ClueTerms terms) {
    terms.scan(
        cells,
        new Crusts(0, 0, true, 0, 0),
        (seen, position, number) ->
            Optional.of(
                    position == 0
                        ? new Crusts(number, number, true, 0, 0)
                        : next(seen, number, total + 1))
                .filter(
                    next ->
                        position == 0
                            || (number != seen.low()
                                && number != seen.high()
                                && next.high() - next.low() >= position)),
        seen -> seen.between() == total);
  }

  private static Crusts next(Crusts seen, int number, int tooMuch) {
    if (seen.low() <= number && number <= seen.high()) {
      return new Crusts(
          seen.low(),
          seen.high(),
          seen.highIsLater(),
          seen.between(),
          Math.min(tooMuch, seen.tail() + number));
    }
    boolean isHigh = number > seen.high();
    boolean replacesLater = isHigh == seen.highIsLater() && seen.low() < seen.high();
    int between =
        seen.tail() + (replacesLater ? seen.between() + (isHigh ? seen.high() : seen.low()) : 0);
    return new Crusts(
        Math.min(seen.low(), number),
        Math.max(seen.high(), number),
        isHigh,
        Math.min(tooMuch, between),
        0);
  }
}
