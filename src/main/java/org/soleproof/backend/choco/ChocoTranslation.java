package org.soleproof.backend.choco;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.objects.graphs.MultivaluedDecisionDiagram;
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
import org.soleproof.model.Constraint.Element;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Table;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Variable;

/** A model restated in Choco's variables and constraints. */
final class ChocoTranslation {

  private final org.chocosolver.solver.Model choco;
  private final boolean learning;
  private final Model model;
  private final IntVar[] variables;
  private final Map<Integer, BoolVar> valueFlags = new HashMap<>();
  private final List<BoolVar[]> choices = new ArrayList<>();

  /**
   * Declares a model's variables.
   *
   * @param learning whether Choco is to learn clauses, for which it refuses diagrams and graphs
   */
  ChocoTranslation(Model original, boolean learning) {
    this.learning = learning;
    choco = new org.chocosolver.solver.Model(SettingsBuilder.prod().setLCG(learning).build());
    model = Lowering.to(original, constraint -> !learning && isNative(constraint));
    variables =
        model.variables().stream()
            .map(v -> v.isBoolean() ? choco.boolVar() : choco.intVar(v.min(), v.max(), false))
            .toArray(IntVar[]::new);
  }

  /** Choco's own {@code or} is slower than the lowered either-or. No variable may repeat. */
  private static boolean isNative(Constraint constraint) {
    if (constraint instanceof Automaton automaton) {
      // Its diagrams may have no node that lies on no path.
      int symbols = automaton.paths().symbols();
      return allDiffer(automaton.variables().stream())
          && automaton.variables().stream().allMatch(v -> v.max() - v.min() + 1 >= symbols)
          && !automaton.steps(0).isEmpty();
    } else if (constraint instanceof Element element) {
      return allDiffer(
          Stream.concat(Stream.of(element.index(), element.result()), element.entries().stream()));
    }
    return constraint instanceof Connected;
  }

  private static boolean allDiffer(Stream<Variable> variables) {
    return variables.allMatch(new HashSet<>()::add);
  }

  Solver solver() {
    return choco.getSolver();
  }

  boolean isTrue(int atom) {
    Variable variable = model.variableOf(atom);
    return variables[variable.index()].getValue() == variable.valueOf(atom);
  }

  void postConstraints(Run run) throws Stopped {
    for (Constraint constraint : model.constraints()) {
      run.checkpoint();
      if (constraint instanceof Clause clause) {
        postClause(clause.literals());
      } else if (constraint instanceof Cardinality cardinality) {
        postCardinality(cardinality);
      } else if (constraint instanceof Conflicts conflicts) {
        postConflicts(conflicts);
      } else if (constraint instanceof AllDifferent different) {
        postAllDifferent(different);
      } else if (constraint instanceof Linear linear) {
        postLinear(linear);
      } else if (constraint instanceof Table table) {
        postTable(table);
      } else if (constraint instanceof Automaton automaton) {
        postAutomaton(automaton);
      } else if (constraint instanceof Element element) {
        choco
            .element(
                variables[element.result().index()],
                scope(element.entries()),
                variables[element.index().index()],
                element.index().min())
            .post();
      } else if (constraint instanceof Connected graph) {
        new ChocoGraph(choco, this::flag).post(graph);
      } else {
        throw new IllegalArgumentException("Choco has no form of " + constraint.getClass());
      }
    }
  }

  void postClause(Ints literals) {
    Set<Integer> distinct =
        literals.stream().boxed().collect(Collectors.toCollection(LinkedHashSet::new));
    if (distinct.stream().anyMatch(literal -> distinct.contains(-literal))) {
      return;
    }
    if (learning && distinct.size() > 1) {
      choco.addClausesBoolOrArrayEqualTrue(flags(Ints.copyOf(distinct)));
    } else {
      postCardinality(new Cardinality(Ints.copyOf(distinct), 1, distinct.size()));
    }
  }

  private void postCardinality(Cardinality constraint) {
    BoolVar[] flags = flags(constraint.literals());
    int min = Math.max(constraint.min(), 0);
    int max = Math.min(constraint.max(), flags.length);
    if (min > max) {
      choco.falseConstraint().post();
    } else if (min > 0 || max < flags.length) {
      choco.sum(flags, "=", choco.intVar(min, max)).post();
    }
    if (min > 0
        && min <= max
        && constraint.literals().stream()
            .allMatch(literal -> literal > 0 && model.variableOf(literal).answer())) {
      choices.add(flags);
    }
  }

  private void postConflicts(Conflicts constraint) {
    BoolVar[] others = flags(Ints.of(constraint.others().stream().distinct().toArray()));
    if (others.length > 0) {
      BoolVar any = choco.boolVar();
      choco.max(any, others).post();
      choco.arithm(any, "+", flag(constraint.atom()), "<=", 1).post();
    }
  }

  private void postAllDifferent(AllDifferent constraint) {
    IntVar[] scope = scope(constraint.variables());
    int[] values = constraint.values();
    if (Arrays.stream(values).allMatch(value -> constraint.multiplicity(value) == 1)) {
      if (scope.length > 1) {
        choco.allDifferent(scope, "AC").post();
      }
    } else {
      IntVar[] uses =
          Arrays.stream(values)
              .mapToObj(value -> choco.intVar(0, constraint.multiplicity(value)))
              .toArray(IntVar[]::new);
      choco.globalCardinality(scope, values, uses, true).post();
    }
  }

  private void postLinear(Linear constraint) {
    IntVar[] scope = scope(constraint.variables());
    if (scope.length > 0) {
      choco.scalar(scope, constraint.coefficients().toArray(), ">=", constraint.min()).post();
      choco.scalar(scope, constraint.coefficients().toArray(), "<=", constraint.max()).post();
    } else if (constraint.min() > 0 || constraint.max() < 0) {
      choco.falseConstraint().post();
    }
  }

  private void postTable(Table constraint) {
    List<Ints> rows = constraint.possibleRows();
    if (rows.isEmpty()) {
      choco.falseConstraint().post();
    } else if (constraint.variables().size() == 1) {
      // While it learns, Choco loses solutions to a table of one column.
      Variable only = constraint.variables().get(0);
      postClause(Ints.of(rows.stream().mapToInt(row -> only.is(row.get(0))).toArray()));
    } else if (!constraint.variables().isEmpty()) {
      var tuples = new Tuples(true);
      rows.forEach(row -> tuples.add(row.toArray()));
      choco.table(scope(constraint.variables()), tuples).post();
    }
  }

  private void postAutomaton(Automaton automaton) {
    int end = automaton.end();
    // Choco's name for the last node is -1.
    int[][] steps =
        automaton.allSteps().stream()
            .map(step -> new int[] {step.from(), step.value(), step.to() == end ? -1 : step.to()})
            .toArray(int[][]::new);
    IntVar[] scope = scope(automaton.variables());
    choco.mddc(scope, new MultivaluedDecisionDiagram(scope, steps)).post();
  }

  /**
   * Decides the answer variables first, and then every other one: a search that leaves a variable
   * out can report a solution where there is none.
   */
  void setSearch() {
    IntVar[] answers = answers();
    List<AbstractStrategy<IntVar>> stages = new ArrayList<>();
    if (!choices.isEmpty()) {
      stages.add(new FewestOptionsFirst(choices, answers));
    }
    if (answers.length > 0) {
      stages.add(Search.minDomLBSearch(answers));
    }
    IntVar[] all = choco.retrieveIntVars(true);
    if (all.length > 0) {
      stages.add(Search.inputOrderLBSearch(all));
      solver().setSearch(stages.toArray(new AbstractStrategy<?>[0]));
    }
  }

  /** Makes the search move on from each answer that the returned action is told of. */
  Runnable skipRepeats() {
    IntVar[] helpers = scope(model.variables().stream().filter(v -> !v.answer()).toList());
    if (helpers.length == 0) {
      return () -> {};
    }
    var guard = new NoRepeat(helpers, answers());
    new org.chocosolver.solver.constraints.Constraint("no repeat", guard).post();
    return guard::noteReported;
  }

  private IntVar[] answers() {
    return scope(model.variables().stream().filter(Variable::answer).toList());
  }

  private IntVar[] scope(List<Variable> members) {
    return members.stream().map(v -> variables[v.index()]).toArray(IntVar[]::new);
  }

  private BoolVar[] flags(Ints literals) {
    return literals.stream().mapToObj(this::flag).toArray(BoolVar[]::new);
  }

  private BoolVar flag(int literal) {
    if (literal < 0) {
      return flag(-literal).not();
    }
    Variable variable = model.variableOf(literal);
    IntVar own = variables[variable.index()];
    if (variable.isBoolean()) {
      return (BoolVar) own;
    }
    return valueFlags.computeIfAbsent(
        literal, atom -> choco.arithm(own, "=", variable.valueOf(atom)).reify());
  }
}
