package org.soleproof.backend.cpsat;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.Literal;
import com.google.ortools.sat.TableConstraint;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cnf.Lowering;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Table;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;

/** A model restated in CP-SAT's variables and constraints. Every variable added is determined. */
final class CpSatTranslation {
  private final CpModel cp = new CpModel();
  private final Model model;
  private final IntVar[] variables;
  private final Map<Integer, Literal> valueLiterals = new HashMap<>();

  CpSatTranslation(Model original, Run run) throws Stopped {
    model = Lowering.to(original, constraint -> false);
    variables =
        model.variables().stream()
            .map(v -> v.isBoolean() ? cp.newBoolVar("") : cp.newIntVar(v.min(), v.max(), ""))
            .toArray(IntVar[]::new);
    for (Constraint constraint : model.constraints()) {
      run.checkpoint();
      add(constraint);
    }
  }

  CpModel cpModel() {
    return cp;
  }

  boolean isTrue(int atom, ToLongFunction<LinearArgument> values) {
    Variable variable = model.variableOf(atom);
    return values.applyAsLong(variables[variable.index()]) == variable.valueOf(atom);
  }

  void addClause(Ints literals) {
    cp.addBoolOr(literals(literals));
  }

  private void add(Constraint constraint) {
    if (constraint instanceof Clause clause) {
      addClause(clause.literals());
    } else if (constraint instanceof Cardinality cardinality) {
      addCardinality(cardinality);
    } else if (constraint instanceof Conflicts conflicts) {
      Literal condition = literal(conflicts.atom());
      cp.addBoolAnd(literals(conflicts.others().map(atom -> -atom))).onlyEnforceIf(condition);
    } else if (constraint instanceof AllDifferent different) {
      addAllDifferent(different);
    } else if (constraint instanceof Linear linear) {
      long[] coefficients = linear.coefficients().stream().asLongStream().toArray();
      addBetween(
          LinearExpr.weightedSum(scope(linear.variables()), coefficients),
          linear.min(),
          linear.max());
    } else if (constraint instanceof Table table) {
      addTable(table);
    } else {
      throw new IllegalArgumentException("CP-SAT has no form of " + constraint.getClass());
    }
  }

  private void addCardinality(Cardinality constraint) {
    Literal[] literals = literals(constraint.literals());
    if (constraint.max() == 1 && constraint.min() == 1) {
      cp.addExactlyOne(literals);
    } else if (constraint.max() == 1 && constraint.min() == 0) {
      cp.addAtMostOne(literals);
    } else {
      addBetween(LinearExpr.sum(literals), constraint.min(), constraint.max());
    }
  }

  private void addBetween(LinearExpr sum, int min, int max) {
    if (min > max) {
      addClause(Ints.EMPTY);
    } else {
      cp.addLinearConstraint(sum, min, max);
    }
  }

  private void addAllDifferent(AllDifferent constraint) {
    if (Arrays.stream(constraint.values()).allMatch(value -> constraint.multiplicity(value) == 1)) {
      cp.addAllDifferent(scope(constraint.variables()));
    } else {
      Rewrites.byValue(constraint).forEach(this::addCardinality);
    }
  }

  private void addTable(Table constraint) {
    List<Ints> rows = constraint.possibleRows();
    if (rows.isEmpty()) {
      addClause(Ints.EMPTY);
    } else if (!constraint.variables().isEmpty()) {
      TableConstraint table = cp.addAllowedAssignments(scope(constraint.variables()));
      rows.forEach(row -> table.addTuple(row.toArray()));
    }
  }

  private IntVar[] scope(List<Variable> members) {
    return members.stream().map(v -> variables[v.index()]).toArray(IntVar[]::new);
  }

  private Literal[] literals(Ints literals) {
    return literals.stream().mapToObj(this::literal).toArray(Literal[]::new);
  }

  private Literal literal(int literal) {
    if (literal < 0) {
      return literal(-literal).not();
    }
    Variable variable = model.variableOf(literal);
    return variable.isBoolean()
        ? (Literal) variables[variable.index()]
        : valueLiterals.computeIfAbsent(literal, this::channel);
  }

  private Literal channel(int atom) {
    Variable variable = model.variableOf(atom);
    Literal flag = cp.newBoolVar("");
    cp.addEquality(variables[variable.index()], variable.valueOf(atom)).onlyEnforceIf(flag);
    cp.addDifferent(variables[variable.index()], variable.valueOf(atom)).onlyEnforceIf(flag.not());
    return flag;
  }
}
