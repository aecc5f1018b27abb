package org.soleproof.cnf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Variable;

/**
 * Adds helpers to a copy of a model's variables, each as a function of earlier ones. Such a
 * definition forbids nothing, so it belongs to no clue and to no case of an either-or.
 */
final class Definitions {
  private final Model model;
  private final ModelBuilder builder;

  /** The owner of each atom after the model's own. */
  private final List<Variable> owners = new ArrayList<>();

  Definitions(Model model, ModelBuilder builder) {
    this.model = model;
    this.builder = builder;
    for (Variable variable : model.variables()) {
      builder.variable(variable.min(), variable.max(), variable.answer());
    }
  }

  /** A helper that the caller defines. */
  Variable helper(int min, int max) {
    Variable helper = builder.helperVariable(min, max);
    owners.addAll(Collections.nCopies(helper.atomCount(), helper));
    return helper;
  }

  /** Adds a constraint of a basic kind that leaves the earlier variables free. */
  void define(Constraint definition) {
    builder.add(definition);
  }

  /** A literal that is true exactly when one of these is. */
  int any(Ints literals) {
    Ints distinct = Ints.of(literals.stream().distinct().toArray());
    if (distinct.size() == 1) {
      return distinct.get(0);
    }
    int any = helper(0, 1).is(1);
    distinct.stream().forEach(literal -> define(new Clause(Ints.of(-literal, any))));
    define(new Clause(distinct.plus(-any)));
    return any;
  }

  /** A literal that is true exactly when all of these are. */
  int all(Ints literals) {
    return -any(literals.map(literal -> -literal));
  }

  /** A literal that is true exactly when the weighted sum is at most the bound. */
  int atMost(List<Variable> variables, Ints coefficients, long bound) {
    long least = 0;
    long most = 0;
    for (int i = 0; i < variables.size(); i++) {
      long atMin = (long) coefficients.get(i) * variables.get(i).min();
      long atMax = (long) coefficients.get(i) * variables.get(i).max();
      least += Math.min(atMin, atMax);
      most += Math.max(atMin, atMax);
    }
    if (bound < least || bound >= most) {
      return bound < least ? any(Ints.EMPTY) : all(Ints.EMPTY);
    }
    // The flag lifts just the sums up to the bound into the range of those above it.
    int lift = Math.toIntExact(Math.max(most - bound, bound + 1 - least));
    Variable flag = helper(0, 1);
    define(
        new Linear(
            Stream.concat(Stream.of(flag), variables.stream()).toList(),
            Ints.of(IntStream.concat(IntStream.of(lift), coefficients.stream()).toArray()),
            Math.toIntExact(bound + 1),
            Math.toIntExact(bound + lift)));
    return flag.is(1);
  }

  /** A literal that is true exactly when two or more of the atoms are. */
  int atLeastTwo(Ints atoms) {
    Variable flag = helper(0, 1);
    List<Variable> terms = new ArrayList<>(List.of(flag));
    atoms.stream().forEach(atom -> terms.add(asBoolean(atom)));
    define(new Linear(terms, onesAfter(-atoms.size(), atoms.size()), -atoms.size(), 1));
    define(new Linear(terms, onesAfter(-2, atoms.size()), 0, atoms.size()));
    return flag.is(1);
  }

  /** A variable that is 1 where the atom is true, and otherwise 0. */
  Variable asBoolean(int atom) {
    Variable owner =
        atom <= model.atomCount()
            ? model.variableOf(atom)
            : owners.get(atom - model.atomCount() - 1);
    if (owner.isBoolean()) {
      return owner;
    }
    Variable copy = helper(0, 1);
    define(new Clause(Ints.of(atom, copy.is(0))));
    define(new Clause(Ints.of(-atom, copy.is(1))));
    return copy;
  }

  private static Ints onesAfter(int first, int ones) {
    int[] coefficients = new int[ones + 1];
    Arrays.fill(coefficients, 1);
    coefficients[0] = first;
    return Ints.of(coefficients);
  }
}
