package org.soleproof.family.grid.encoding;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A whole number, as the literals of its bits from the lowest. */
public record BinaryCount(List<Integer> bits) {
  /** A new number with room for the largest. */
  public static BinaryCount upTo(Gates gates, int largest) {
    return new BinaryCount(
        Stream.generate(gates::helper)
            .limit(Integer.SIZE - Integer.numberOfLeadingZeros(largest))
            .toList());
  }

  public static BinaryCount of(int value) {
    return new BinaryCount(
        IntStream.range(0, Integer.SIZE - Integer.numberOfLeadingZeros(value))
            .mapToObj(bit -> Gates.constant((value >> bit & 1) == 1))
            .toList());
  }

  private int bit(int index) {
    return index < bits.size() ? bits.get(index) : Gates.FALSE;
  }

  private int width(BinaryCount other) {
    return Math.max(bits.size(), other.bits.size());
  }

  public void equalsIf(Gates gates, int condition, BinaryCount other) {
    for (int i = 0; i < width(other) && condition != Gates.FALSE; i++) {
      gates.equateIf(condition, bit(i), other.bit(i));
    }
  }

  public void differsIf(Gates gates, int condition, BinaryCount other) {
    if (condition != Gates.FALSE) {
      gates.someIf(
          condition,
          IntStream.range(0, width(other)).mapToObj(i -> gates.xor(bit(i), other.bit(i))).toList());
    }
  }

  /** Where all the conditions hold, it is not this value. */
  public void differsFromIf(Gates gates, List<Integer> conditions, int value) {
    BinaryCount other = of(value);
    List<Integer> escapes = new ArrayList<>(Gates.each(conditions, condition -> -condition));
    for (int i = 0; i < width(other); i++) {
      escapes.add(gates.xor(bit(i), other.bit(i)));
    }
    gates.clause(escapes);
  }

  /** To be larger, it would need a bit that the limit lacks, and all of the limit's above that. */
  public void atMostIf(Gates gates, int condition, int limit) {
    BinaryCount most = of(limit);
    List<Integer> above = new ArrayList<>();
    for (int i = width(most) - 1; i >= 0; i--) {
      above.add(-bit(i));
      if (most.bit(i) == Gates.FALSE) {
        gates.someIf(condition, above);
        above.remove(above.size() - 1);
      }
    }
  }

  /** This number under the condition, and else 0. */
  BinaryCount onlyIf(Gates gates, int condition) {
    return new BinaryCount(Gates.each(bits, bit -> gates.and(condition, bit)));
  }

  /** The sum, which is required to fit in the wider of the two. */
  BinaryCount plus(Gates gates, BinaryCount other) {
    List<Integer> sum = new ArrayList<>();
    int carry = Gates.FALSE;
    for (int i = 0; i < width(other); i++) {
      int odd = gates.xor(bit(i), other.bit(i));
      sum.add(gates.xor(odd, carry));
      carry = gates.or(gates.and(bit(i), other.bit(i)), gates.and(odd, carry));
    }
    gates.clause(-carry);
    return new BinaryCount(sum);
  }
}
