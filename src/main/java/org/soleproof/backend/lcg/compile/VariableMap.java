package org.soleproof.backend.lcg.compile;

import java.util.List;
import org.soleproof.backend.lcg.core.Literals;
import org.soleproof.backend.lcg.core.Network;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Variable;

/**
 * Where a model's variables are in a network. One that is <em>narrow</em> enough for a bit set is
 * one variable there, with its least value as 0. Any other is a Boolean for each value.
 */
public final class VariableMap {
  private final Model model;

  /** By index in the model, the first variable in the network. */
  private final int[] firsts;

  VariableMap(Model model, Network network) {
    this.model = model;
    firsts = new int[model.variables().size()];
    for (Variable variable : model.variables()) {
      boolean narrow = isNarrow(variable);
      firsts[variable.index()] =
          network.addVariable(narrow ? size(variable) : 2, variable.answer());
      for (int value = 1; !narrow && value < size(variable); value++) {
        network.addVariable(2, variable.answer());
      }
    }
  }

  static int size(Variable variable) {
    return variable.max() - variable.min() + 1;
  }

  static boolean isNarrow(Variable variable) {
    return size(variable) <= Network.MOST_VALUES;
  }

  static boolean areNarrow(List<Variable> variables) {
    for (Variable variable : variables) {
      if (!isNarrow(variable)) {
        return false;
      }
    }
    return true;
  }

  /** They must be narrow. */
  int[] of(List<Variable> variables) {
    int[] own = new int[variables.size()];
    for (int i = 0; i < own.length; i++) {
      own[i] = firsts[variables.get(i).index()];
    }
    return own;
  }

  public long literal(int literal) {
    Variable variable = model.variableOf(literal);
    int value = variable.valueOf(Math.abs(literal)) - variable.min();
    long atom =
        isNarrow(variable)
            ? Literals.of(firsts[variable.index()], 1 << value)
            : Literals.of(firsts[variable.index()] + value, Literals.TRUE);
    return literal > 0 ? atom : Literals.not(atom);
  }

  public long[] literals(Ints literals) {
    long[] own = new long[literals.size()];
    for (int i = 0; i < own.length; i++) {
      own[i] = literal(literals.get(i));
    }
    return own;
  }

  /** The answer, when every variable has one candidate. */
  public Answer answer(int[] candidates) {
    var atoms = new Ints.Builder();
    for (Variable variable : model.variables()) {
      if (variable.answer()) {
        int first = firsts[variable.index()];
        int value = isNarrow(variable) ? Integer.numberOfTrailingZeros(candidates[first]) : 0;
        while (!isNarrow(variable) && candidates[first + value] != Literals.TRUE) {
          value++;
        }
        int literal = variable.is(variable.min() + value);
        if (literal > 0) {
          atoms.add(literal);
        }
      }
    }
    return new Answer(atoms.build());
  }
}
