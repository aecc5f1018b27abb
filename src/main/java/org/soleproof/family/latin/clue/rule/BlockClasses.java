package org.soleproof.family.latin.clue.rule;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueSpec;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.model.Ints;

/** Every 2x2 block holds a number of each of three classes. */
abstract class BlockClasses extends GlobalRule {
  BlockClasses(ClueSpec spec) {
    super(spec.moves(Invariance.UNORDERED));
  }

  /** For the check. */
  static boolean hasAllClasses(FilledSquare square, IntUnaryOperator classOfNumber) {
    return IntStream.range(0, square.grid().area())
        .mapToObj(square.grid().cells()::block)
        .allMatch(
            block ->
                block.isEmpty()
                    || Arrays.stream(square.numbers(block)).map(classOfNumber).distinct().count()
                        == 3);
  }

  /** For the encoding. */
  static void requireAllClasses(ClueTerms terms, IntUnaryOperator classOfNumber) {
    for (Ints corners : terms.pairsApart(1, 1)) {
      terms.scan(
          corners.plus(corners.get(0) + 1).plus(corners.get(1) - 1),
          0,
          (met, position, number) -> Optional.of(met | 1 << classOfNumber.applyAsInt(number)),
          met -> met == 0b111);
    }
  }
}
