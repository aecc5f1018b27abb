package org.soleproof.backend.lcg.core;

/**
 * A literal says that a variable lies in a set of values, and is packed in a long. So one literal
 * can stand for a value, a bound or any other set.
 */
public final class Literals {
  /** The set of a Boolean that is false. */
  public static final int FALSE = 1;

  public static final int TRUE = 2;

  /** No literal. */
  public static final long NONE = -1;

  private Literals() {}

  public static long of(int variable, int values) {
    return (long) variable << Integer.SIZE | (values & 0xffffffffL);
  }

  public static int variable(long literal) {
    return (int) (literal >> Integer.SIZE);
  }

  public static int[] variables(long[] literals) {
    int[] variables = new int[literals.length];
    for (int i = 0; i < literals.length; i++) {
      variables[i] = variable(literals[i]);
    }
    return variables;
  }

  public static int values(long literal) {
    return (int) literal;
  }

  public static long not(long literal) {
    return literal ^ 0xffffffffL;
  }

  public static boolean isFalse(long literal, int[] candidates) {
    return (candidates[variable(literal)] & values(literal)) == 0;
  }

  public static boolean isTrue(long literal, int[] candidates) {
    return (candidates[variable(literal)] & ~values(literal)) == 0;
  }
}
