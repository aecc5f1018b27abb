package org.soleproof.family.grid.encoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;

/**
 * Logic on literals, among which may be the constants {@link #TRUE} and {@link #FALSE}. A literal's
 * opposite is its negative.
 */
public abstract class Gates {
  public static final int TRUE = Integer.MAX_VALUE;
  public static final int FALSE = -TRUE;

  private static final int LEAST_TALLIED = 5;
  private static final int FEWEST_TALLIED = 14;
  private static final int MOST_PARTIAL_SUMS = 20_000;

  public abstract void add(Constraint constraint);

  /** Adds a constraint that only gives a helper its meaning, and so belongs to no clue. */
  abstract void define(Constraint constraint);

  /** A new literal that is no part of a solution. */
  public abstract int helper();

  public static int constant(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  /** At least one is true. */
  public void clause(int... literals) {
    int[] open = open(literals);
    if (!isTrue(open)) {
      add(new Constraint.Clause(Ints.of(open)));
    }
  }

  public void clause(List<Integer> literals) {
    clause(array(literals));
  }

  void defining(int... literals) {
    int[] open = open(literals);
    if (!isTrue(open)) {
      define(new Constraint.Clause(Ints.of(open)));
    }
  }

  /** A clause without repeats and constants, or just {@link #TRUE}. */
  private static int[] open(int[] literals) {
    int[] sorted = literals.clone();
    Arrays.sort(sorted);
    int[] open = new int[sorted.length];
    int size = 0;
    for (int literal : sorted) {
      if (literal == TRUE || (literal < 0 && Arrays.binarySearch(sorted, -literal) >= 0)) {
        return new int[] {TRUE};
      }
      if (literal != FALSE && (size == 0 || open[size - 1] != literal)) {
        open[size++] = literal;
      }
    }
    return size == open.length ? open : Arrays.copyOf(open, size);
  }

  private static boolean isTrue(int[] open) {
    return open.length == 1 && open[0] == TRUE;
  }

  private static int[] array(List<Integer> literals) {
    int[] array = new int[literals.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = literals.get(i);
    }
    return array;
  }

  public void implies(int condition, int consequence) {
    clause(-condition, consequence);
  }

  public void equate(int one, int other) {
    equateIf(TRUE, one, other);
  }

  public void equateIf(int condition, int one, int other) {
    clause(-condition, -one, other);
    clause(-condition, one, -other);
  }

  /** Under the condition, at least one of the literals is true. */
  public void someIf(int condition, List<Integer> literals) {
    int[] all = Arrays.copyOf(array(literals), literals.size() + 1);
    all[literals.size()] = -condition;
    clause(all);
  }

  /** Under the condition, just one of a few literals is true. */
  public void oneIf(int condition, List<Integer> literals) {
    someIf(condition, literals);
    for (int i = 0; i < literals.size(); i++) {
      for (int j = 0; j < i; j++) {
        clause(-condition, -literals.get(i), -literals.get(j));
      }
    }
  }

  /** Under the condition, none of a few literals is the only true one. */
  public void notOneIf(int condition, List<Integer> literals) {
    for (int i = 0; i < literals.size(); i++) {
      List<Integer> others = new ArrayList<>(literals);
      others.set(i, -literals.get(i));
      someIf(condition, others);
    }
  }

  public int or(int... literals) {
    int[] open = open(literals);
    if (open.length < 2) {
      return open.length == 0 ? FALSE : open[0];
    }
    int any = helper();
    for (int literal : open) {
      define(new Constraint.Clause(Ints.of(-literal, any)));
    }
    define(new Constraint.Clause(Ints.of(open).plus(-any)));
    return any;
  }

  public int or(List<Integer> literals) {
    return or(array(literals));
  }

  public int and(int... literals) {
    int[] opposites = new int[literals.length];
    for (int i = 0; i < literals.length; i++) {
      opposites[i] = -literals[i];
    }
    return -or(opposites);
  }

  public int xor(int one, int other) {
    if (Math.abs(one) == TRUE) {
      return one == TRUE ? -other : other;
    }
    if (Math.abs(other) == TRUE) {
      return xor(other, one);
    }
    int odd = helper();
    defining(-odd, one, other);
    defining(-odd, -one, -other);
    defining(odd, -one, other);
    defining(odd, one, -other);
    return odd;
  }

  /**
   * Like {@link #count}, with partial sums of literals that follow each other. They pay where a
   * count is tight.
   */
  public void tally(List<Integer> literals, int exactly) {
    List<Integer> open = literals.stream().filter(literal -> literal != FALSE).toList();
    if (exactly < LEAST_TALLIED
        || open.size() < FEWEST_TALLIED
        || (long) exactly * open.size() > MOST_PARTIAL_SUMS) {
      count(open, exactly);
      return;
    }
    UnaryCount sum = UnaryCount.sum(this, open, exactly + 1);
    clause(sum.atLeast(exactly));
    clause(-sum.atLeast(exactly + 1));
  }

  public void count(List<Integer> literals, int exactly) {
    count(literals, exactly, exactly);
  }

  /** Between so many of the literals are true. They may repeat. */
  public void count(List<Integer> literals, int least, int most) {
    var open = new Ints.Builder();
    Set<Integer> atoms = new HashSet<>();
    int sure = 0;
    for (int literal : literals) {
      if (literal == TRUE) {
        sure++;
      } else if (literal != FALSE) {
        open.add(atoms.add(Math.abs(literal)) ? literal : copy(literal));
      }
    }
    if (most < sure || least > sure + open.size()) {
      clause();
    } else if (least > sure || most < sure + open.size()) {
      int min = Math.max(0, least - sure);
      int max = Math.min(open.size(), most - sure);
      add(new Constraint.Cardinality(open.build(), min, max));
    }
  }

  private int copy(int literal) {
    int copy = helper();
    defining(-copy, literal);
    defining(copy, -literal);
    return copy;
  }

  /** The literal of each item. */
  public static <T> List<Integer> each(Collection<T> items, ToIntFunction<T> literal) {
    List<Integer> literals = new ArrayList<>(items.size());
    for (T item : items) {
      literals.add(literal.applyAsInt(item));
    }
    return literals;
  }
}
