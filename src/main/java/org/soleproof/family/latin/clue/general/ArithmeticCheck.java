package org.soleproof.family.latin.clue.general;

import java.util.stream.LongStream;

/** Works a condition out on numbers, for the rule checks. */
final class ArithmeticCheck {
  private ArithmeticCheck() {}

  static boolean holds(Arithmetic condition, int[] numbers) {
    return value(condition.root(), numbers) != 0;
  }

  private static long value(Operation node, int[] numbers) {
    long[] parts = node.parts().stream().mapToLong(part -> value(part, numbers)).toArray();
    return switch (node.sort()) {
      case NUMBER -> node.number();
      case CELL -> numbers[(int) node.number()];
      case SUM -> LongStream.of(parts).sum();
      case PRODUCT -> LongStream.of(parts).reduce(1, Math::multiplyExact);
      case MINIMUM -> LongStream.of(parts).min().orElseThrow();
      case MAXIMUM -> LongStream.of(parts).max().orElseThrow();
      case AND -> LongStream.of(parts).allMatch(part -> part != 0) ? 1 : 0;
      case OR -> LongStream.of(parts).anyMatch(part -> part != 0) ? 1 : 0;
      case NOT, ZERO -> parts[0] == 0 ? 1 : 0;
      case POSITIVE -> parts[0] > 0 ? 1 : 0;
      case ABSOLUTE -> parts[0] < 0 ? -parts[0] : parts[0];
      case REMAINDER -> parts[1] == 0 ? parts[0] : (parts[0] % parts[1] + parts[1]) % parts[1];
    };
  }
}
