package org.soleproof.family.latin.clue.general;

import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * A node of an expression. A truth is the number 1 or 0, and any number but 0 counts as true.
 *
 * @param number that of a {@code NUMBER}, or which of the clue's cells a {@code CELL} reads
 */
record Operation(Operation.Sort sort, long number, List<Operation> parts) {
  enum Sort {
    NUMBER,
    CELL,
    SUM,
    PRODUCT,
    MINIMUM,
    MAXIMUM,
    AND,
    OR,
    NOT,
    ABSOLUTE,
    /** What is left of the first part after division by the second, with that one's sign. */
    REMAINDER,
    /** Its one part is 0. */
    ZERO,
    /** Its one part is above 0. */
    POSITIVE
  }

  static Operation of(Sort sort, List<Operation> parts) {
    return new Operation(sort, 0, List.copyOf(parts));
  }

  static Operation of(Sort sort, Operation... parts) {
    return of(sort, List.of(parts));
  }

  static Operation constant(long number) {
    return new Operation(Sort.NUMBER, number, List.of());
  }

  boolean isCondition() {
    return Set.of(Sort.AND, Sort.OR, Sort.NOT, Sort.ZERO, Sort.POSITIVE).contains(sort);
  }

  /** How far from 0 it, or any part of it, can be if no cell is farther than this. */
  double reach(int cell) {
    DoubleStream each = parts.stream().mapToDouble(part -> part.reach(cell));
    return Math.max(
        1,
        switch (sort) {
          case NUMBER -> Math.abs((double) number);
          case CELL -> cell;
          case PRODUCT -> each.reduce(1, (a, b) -> a * b);
          default -> each.sum();
        });
  }
}
