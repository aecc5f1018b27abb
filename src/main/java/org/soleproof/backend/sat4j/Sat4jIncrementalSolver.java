package org.soleproof.backend.sat4j;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cnf.ClauseSink;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;

/**
 * Keeps one solver, and what it has learnt, for all questions. Each clue's clauses hold only while
 * its switch is assumed, and so do each question's. The clues' switches follow the atoms.
 */
final class Sat4jIncrementalSolver implements IncrementalSolver {
  private final Model model;
  private final Map<String, Integer> switches = new LinkedHashMap<>();
  private @Nullable Sat4jSession session;
  private int lastVariable;

  Sat4jIncrementalSolver(Model model) {
    this.model = model;
    for (String clue : model.clues()) {
      switches.put(clue, model.atomCount() + switches.size() + 1);
    }
  }

  @Override
  public void ask(Question question, int most, List<Answer> found, Run run) throws Stopped {
    Sat4jSession solver = session == null ? load(run) : session;
    // A stop leaves Sat4j in no state to rely on, so the solver is kept only after an answer.
    session = null;
    solver.continueIn(run);
    int asking = ++lastVariable;
    solver.declare(asking);
    var assumed = new Ints.Builder();
    switches.forEach((clue, on) -> assumed.add(question.dropped().contains(clue) ? -on : on));
    assumed.add(asking);
    question.clauses().forEach(clause -> solver.add(clause.plus(-asking).toArray()));
    while (found.size() < most) {
      Optional<Answer> answer = solver.nextAssuming(assumed.toArray());
      if (answer.isEmpty()) {
        break;
      }
      found.add(answer.get());
      if (found.size() < most) {
        model
            .images(answer.get())
            .forEach(image -> solver.add(model.blockingClause(image).plus(-asking).toArray()));
      }
    }
    solver.add(new int[] {-asking});
    session = solver;
  }

  private Sat4jSession load(Run run) throws Stopped {
    lastVariable = model.atomCount() + switches.size();
    return Sat4jSession.load(model, run, Switched::new);
  }

  private final class Switched implements ClauseSink {
    private final ClauseSink solver;
    private int current;

    Switched(ClauseSink solver) {
      this.solver = solver;
      switches.values().forEach(solver::declare);
    }

    @Override
    public void clue(Optional<String> name) {
      current = name.map(switches::get).orElse(0);
    }

    @Override
    public void declare(int variable) {
      lastVariable = Math.max(lastVariable, shifted(variable));
      solver.declare(shifted(variable));
    }

    @Override
    public void clause(int... literals) {
      Ints clause = Ints.of(literals).map(this::shifted);
      solver.clause((current == 0 ? clause : clause.plus(-current)).toArray());
    }

    @Override
    public boolean acceptsAtMost(int[] literals, int limit) {
      return current == 0
          && solver.acceptsAtMost(Ints.of(literals).map(this::shifted).toArray(), limit);
    }

    private int shifted(int literal) {
      return Math.abs(literal) > model.atomCount()
          ? literal + Integer.signum(literal) * switches.size()
          : literal;
    }
  }
}
