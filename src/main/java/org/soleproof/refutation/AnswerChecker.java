package org.soleproof.refutation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cnf.Formula;
import org.soleproof.model.Answer;
import org.soleproof.model.Constraint;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Valuation;

/**
 * Tells whether answers satisfy a model. A constraint on answer variables alone is evaluated. The
 * others become clauses, and values for their helpers are found by propagation and backtracking.
 */
public final class AnswerChecker {
  private final Model model;
  private final List<Constraint> evaluated = new ArrayList<>();
  private final Assignment assignment = new Assignment();
  private final ClauseStore clauses = new ClauseStore(assignment);
  private final int variables;
  private boolean consistent = true;

  public AnswerChecker(Model model) {
    this.model = model;
    List<Constraint> withHelpers = new ArrayList<>();
    boolean hasHelpers = model.hasHelpers();
    for (Constraint constraint : model.constraints()) {
      (!hasHelpers || Valuation.decides(constraint, model) ? evaluated : withHelpers)
          .add(constraint);
    }
    variables =
        withHelpers.isEmpty()
            ? 0
            : load(Formula.clauses(Rewrites.restricted(model, withHelpers), List.of()));
  }

  private int load(Formula formula) {
    clauses.makeRoomFor(Assignment.codes(new int[] {-formula.variables()}));
    List<Integer> units = new ArrayList<>();
    for (int i = 0; i < formula.size(); i++) {
      int[] clause = Assignment.codes(Arrays.stream(formula.literals(i)).distinct().toArray());
      if (clause.length >= 2) {
        clauses.add(clause);
      } else if (clause.length == 1) {
        units.add(clause[0]);
      } else {
        consistent = false;
      }
    }
    consistent = consistent && units.stream().allMatch(assignment::assume) && clauses.propagate();
    return formula.variables();
  }

  /** The answer must give each answer variable one value. */
  public boolean admits(Answer answer, Run run) throws Stopped {
    var values = new Valuation(model, answer);
    if (!consistent || !evaluated.stream().allMatch(values::satisfies)) {
      return false;
    }
    int root = assignment.size();
    try {
      return variables == 0 || (assumeAll(answer) && complete(run));
    } finally {
      clauses.backtrackTo(root);
    }
  }

  private boolean assumeAll(Answer answer) {
    return Arrays.stream(Assignment.codes(model.blockingClause(answer).toArray()))
            .allMatch(literal -> assignment.assume(literal ^ 1))
        && clauses.propagate();
  }

  /** A variable that was tried as true, with the size of the assignment before that. */
  private record Decision(int variable, int sizeBefore) {}

  private boolean complete(Run run) throws Stopped {
    Deque<Decision> decisions = new ArrayDeque<>();
    for (int variable = 1; variable <= variables; variable++) {
      if (assignment.isTrue(2 * variable) || assignment.isFalse(2 * variable)) {
        continue;
      }
      decisions.push(new Decision(variable, assignment.size()));
      assignment.assume(2 * variable);
      while (!clauses.propagate()) {
        run.checkpoint();
        if (decisions.isEmpty()) {
          return false;
        }
        Decision last = decisions.pop();
        clauses.backtrackTo(last.sizeBefore());
        variable = last.variable();
        assignment.assume(2 * variable + 1);
      }
    }
    return true;
  }
}
