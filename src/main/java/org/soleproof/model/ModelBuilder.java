package org.soleproof.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.stop.Deadline;

/** Collects the parts of a {@link Model}. */
public final class ModelBuilder {
  private final List<Variable> variables = new ArrayList<>();
  private final List<Constraint> constraints = new ArrayList<>();
  private final Map<Integer, String> clueNames = new HashMap<>();
  private final List<Permutation> symmetries = new ArrayList<>();
  private final Ints.Builder fillOrder = new Ints.Builder();
  private int atomCount;

  public Variable answerVariable(int min, int max) {
    return variable(min, max, true);
  }

  public Variable helperVariable(int min, int max) {
    return variable(min, max, false);
  }

  public Variable variable(int min, int max, boolean answer) {
    Deadline.checkpoint();
    var variable = new Variable(variables.size(), min, max, atomCount + 1, answer);
    variables.add(variable);
    atomCount += variable.atomCount();
    return variable;
  }

  public void add(Constraint constraint) {
    Deadline.checkpoint();
    constraints.add(constraint);
  }

  /** Adds a constraint, as a clue if it has a name. */
  public void add(Optional<String> clue, Constraint constraint) {
    clue.ifPresent(name -> clueNames.put(constraints.size(), name));
    add(constraint);
  }

  /** Adds a constraint that the designer wrote, under a name that they would recognise. */
  public void addClue(String name, Constraint constraint) {
    clueNames.put(constraints.size(), name);
    add(constraint);
  }

  /** Adds a constraint as the next step of {@link Model#fillOrder()}. */
  public void addInFillOrder(Constraint constraint) {
    fillOrder.add(constraints.size());
    add(constraint);
  }

  /** Adds one symmetry. With the identity, all those added must form a group. */
  public void addSymmetry(Permutation symmetry) {
    Deadline.checkpoint();
    symmetries.add(symmetry);
  }

  public Model build() {
    return new Model(variables, constraints, clueNames, symmetries, fillOrder.build(), atomCount);
  }
}
