package org.soleproof.backend.cpsat;

import com.google.ortools.sat.AutomatonConstraint;
import com.google.ortools.sat.CircuitConstraint;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.Literal;
import com.google.ortools.sat.TableConstraint;
import java.util.ArrayList;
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
import org.soleproof.model.Constraint.Automaton;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.Either;
import org.soleproof.model.Constraint.Element;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Loop;
import org.soleproof.model.Constraint.Table;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;

/** A model restated in CP-SAT's variables and constraints. */
final class CpSatTranslation {
  private final CpModel cp = new CpModel();
  private final Model model;
  private final IntVar[] variables;
  private final Map<Integer, Literal> valueLiterals = new HashMap<>();

  private boolean determined = true;
  private boolean hasCircuit;

  /**
   * Translates a model.
   *
   * @param mayBeFree whether to use the forms that add variables which the model's own leave free
   */
  CpSatTranslation(Model original, boolean mayBeFree, Run run) throws Stopped {
    model =
        Lowering.to(
            original,
            constraint ->
                mayBeFree
                    && (constraint instanceof Automaton
                        || constraint instanceof Element
                        || constraint instanceof Loop
                        || isEnforceable(constraint)));
    variables =
        model.variables().stream()
            .map(v -> v.isBoolean() ? cp.newBoolVar("") : cp.newIntVar(v.min(), v.max(), ""))
            .toArray(IntVar[]::new);
    for (Constraint constraint : model.constraints()) {
      run.checkpoint();
      add(constraint);
    }
  }

  /** Whether it is an either-or of the kinds that every part of CP-SAT takes under a condition. */
  private static boolean isEnforceable(Constraint constraint) {
    return constraint instanceof Either either
        && either.cases().stream()
            .flatMap(List::stream)
            .allMatch(
                part ->
                    part instanceof Clause
                        || part instanceof Cardinality
                        || part instanceof Linear);
  }

  /** Whether the model's own variables determine all that were added. */
  boolean isDetermined() {
    return determined;
  }

  boolean hasCircuit() {
    return hasCircuit;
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
      addBetween(sum(linear), linear.min(), linear.max());
    } else if (constraint instanceof Table table) {
      addTable(table);
    } else if (constraint instanceof Automaton automaton) {
      addAutomaton(automaton);
    } else if (constraint instanceof Element element) {
      determined = false;
      cp.addElement(
          LinearExpr.affine(variables[element.index().index()], 1, -element.index().min()),
          scope(element.entries()),
          variables[element.result().index()]);
    } else if (constraint instanceof Loop loop) {
      addLoop(loop);
    } else if (constraint instanceof Either either) {
      addEither(either);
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

  private LinearExpr sum(Linear linear) {
    return LinearExpr.weightedSum(
        scope(linear.variables()), linear.coefficients().stream().asLongStream().toArray());
  }

  private com.google.ortools.sat.Constraint addBetween(LinearExpr sum, int min, int max) {
    return min > max ? cp.addBoolOr(List.of()) : cp.addLinearConstraint(sum, min, max);
  }

  /** CP-SAT expands automata and elements with variables of its own, which can be free. */
  private void addAutomaton(Automaton automaton) {
    determined = false;
    List<Automaton.Transition> steps = automaton.allSteps();
    if (steps.isEmpty()) {
      addClause(Ints.EMPTY);
      return;
    }
    AutomatonConstraint added =
        cp.addAutomaton(scope(automaton.variables()), 0, new long[] {automaton.end()});
    steps.forEach(step -> added.addTransition(step.from(), step.to(), step.value()));
  }

  /** A circuit has a direction, which is free, and a vertex that it leaves out leads to itself. */
  private void addLoop(Loop loop) {
    determined = false;
    hasCircuit = true;
    // A circuit may be empty.
    addClause(Ints.of(loop.edges().stream().mapToInt(Connected.Edge::literal).toArray()));
    if (loop.edges().isEmpty()) {
      return;
    }
    CircuitConstraint circuit = cp.addCircuit();
    List<Ints> around = loop.around();
    for (int vertex = 0; vertex < around.size(); vertex++) {
      Literal skipped = cp.newBoolVar("");
      circuit.addArc(vertex, vertex, skipped);
      // The degrees follow from the circuit, but it cannot tell them before it has a direction.
      Ints edges = around.get(vertex);
      cp.addEquality(LinearExpr.newBuilder().addSum(literals(edges)).addTerm(skipped, 2), 2);
      for (int edge : edges.toArray()) {
        cp.addImplication(literal(edge), skipped.not());
        addClause(edges.map(other -> other == edge ? -other : other));
      }
    }
    for (Connected.Edge edge : loop.edges()) {
      Literal forth = cp.newBoolVar("");
      Literal back = cp.newBoolVar("");
      circuit.addArc(edge.from(), edge.to(), forth).addArc(edge.to(), edge.from(), back);
      cp.addExactlyOne(List.of(forth, back, literal(-edge.literal())));
    }
  }

  /** Each case has a literal that enforces it. Where two cases hold, those are free. */
  private void addEither(Either either) {
    determined = false;
    List<Literal> chosen = new ArrayList<>();
    for (List<Constraint> option : either.cases()) {
      Literal condition = cp.newBoolVar("");
      chosen.add(condition);
      for (Constraint part : option) {
        if (part instanceof Clause clause) {
          cp.addBoolOr(literals(clause.literals())).onlyEnforceIf(condition);
        } else if (part instanceof Cardinality count) {
          addBetween(LinearExpr.sum(literals(count.literals())), count.min(), count.max())
              .onlyEnforceIf(condition);
        } else {
          var linear = (Linear) part;
          addBetween(sum(linear), linear.min(), linear.max()).onlyEnforceIf(condition);
        }
      }
    }
    cp.addBoolOr(chosen);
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
