package org.soleproof.backend.lcg.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.soleproof.model.Ints;

/** What a {@link LearningSearch} is made of. Variables and their values are numbered from 0. */
public final class Network {
  /** The most values that a variable can have. */
  public static final int MOST_VALUES = Integer.SIZE - 1;

  final Ints.Builder domains = new Ints.Builder();
  final List<long[]> clauses = new ArrayList<>();
  final List<int[]> differing = new ArrayList<>();
  final List<int[]> houses = new ArrayList<>();
  final List<Propagator> propagators = new ArrayList<>();

  /** The variables that make up an answer. */
  final Ints.Builder answers = new Ints.Builder();

  Function<int[], List<Propagator>> implied = roots -> List.of();
  Optional<Consumer<int[]>> auditor = Optional.empty();
  boolean triesTrueFirst;
  boolean mustLearn;
  final BitSet postponed = new BitSet();

  public int addVariable(int values, boolean answer) {
    if (answer) {
      answers.add(domains.size());
    }
    domains.add((1 << values) - 1);
    return domains.size() - 1;
  }

  /** At least one of the {@link Literals} is true. */
  public void addClause(long... literals) {
    clauses.add(literals);
  }

  /** No two of the variables take the value of the same number. */
  public void addDiffering(int[] variables) {
    differing.add(variables);
  }

  /** The variables differ, and each has as many values as there are of them. */
  public void addHouse(int[] variables) {
    houses.add(variables);
  }

  public void add(Propagator propagator) {
    propagators.add(propagator);
  }

  /**
   * Names constraints that follow from the others and take a while to find. They are asked for,
   * with each variable's candidates, only if the search turns out to be hard.
   */
  public void addImplied(Function<int[], List<Propagator>> finder) {
    implied = finder;
  }

  /** A hint for models where a true Boolean settles far more than a false one. */
  public void tryTrueFirst() {
    triesTrueFirst = true;
  }

  /** A hint that much rests on helpers, which a plain search does not branch on. */
  public void alwaysLearn() {
    mustLearn = true;
  }

  /** A hint that these variables mostly follow from the others. */
  public void postpone(int[] variables) {
    Arrays.stream(variables).forEach(postponed::set);
  }

  /** Turns on the checking mode. See {@link Audit}. */
  public void audit(Consumer<int[]> listener) {
    auditor = Optional.of(listener);
  }
}
