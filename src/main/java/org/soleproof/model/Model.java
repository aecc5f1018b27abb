package org.soleproof.model;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** A puzzle as solvers see it. Immutable; made by {@link ModelBuilder}. */
public final class Model {
  private final List<Variable> variables;
  private final List<Constraint> constraints;
  private final Map<Integer, String> clueNames;
  private final List<Permutation> symmetries;
  private final Ints fillOrder;
  private final Variable[] owners;

  Model(
      List<Variable> variables,
      List<Constraint> constraints,
      Map<Integer, String> clueNames,
      List<Permutation> symmetries,
      Ints fillOrder,
      int atomCount) {
    this.variables = List.copyOf(variables);
    this.constraints = List.copyOf(constraints);
    this.clueNames = Map.copyOf(clueNames);
    this.symmetries = List.copyOf(symmetries);
    this.fillOrder = fillOrder;
    this.owners = new Variable[atomCount + 1];
    for (Variable variable : variables) {
      Arrays.fill(
          owners, variable.firstAtom(), variable.firstAtom() + variable.atomCount(), variable);
    }
  }

  public List<Variable> variables() {
    return variables;
  }

  public List<Constraint> constraints() {
    return constraints;
  }

  /** The designer's words for the constraint at this index, if it is a clue. */
  public Optional<String> clueName(int constraint) {
    return Optional.ofNullable(clueNames.get(constraint));
  }

  /** The clues' names, in order. Constraints that share a name are one clue. */
  public List<String> clues() {
    return new TreeMap<>(clueNames).values().stream().distinct().toList();
  }

  /** Every member of the symmetry group but the identity. */
  public List<Permutation> symmetries() {
    return symmetries;
  }

  /**
   * A hint: the indexes of the constraints that stand for places on the board, in a good order to
   * fill them. It may speed a backend up and never changes an answer.
   */
  public Ints fillOrder() {
    return fillOrder;
  }

  public int atomCount() {
    return owners.length - 1;
  }

  public Variable variableOf(int literal) {
    return owners[Math.abs(literal)];
  }

  public boolean hasHelpers() {
    for (Variable variable : variables) {
      if (!variable.answer()) {
        return true;
      }
    }
    return false;
  }

  /** Reads the answer from a solver's assignment. */
  public Answer answer(IntPredicate isTrue) {
    var atoms = new Ints.Builder();
    for (int atom = 1; atom < owners.length; atom++) {
      if (owners[atom].answer() && isTrue.test(atom)) {
        atoms.add(atom);
      }
    }
    return new Answer(atoms.build());
  }

  /** The answer and its distinct symmetric images, which need not all be solutions. */
  public Set<Answer> images(Answer answer) {
    Set<Answer> images = new LinkedHashSet<>();
    images.add(answer);
    for (Permutation symmetry : symmetries) {
      symmetry.apply(answer).ifPresent(images::add);
    }
    return images;
  }

  /**
   * The clause that excludes this answer and no other. It names the false Booleans too, because one
   * solution may contain another, as when a piece is optional.
   */
  public Ints blockingClause(Answer answer) {
    var literals = new Ints.Builder();
    for (int atom = 1; atom < owners.length; atom++) {
      if (answer.has(atom)) {
        literals.add(-atom);
      } else if (owners[atom].answer() && owners[atom].isBoolean()) {
        literals.add(atom);
      }
    }
    return literals.build();
  }
}
