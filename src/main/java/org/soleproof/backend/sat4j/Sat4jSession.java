package org.soleproof.backend.sat4j;

import java.lang.reflect.Proxy;
import java.util.Optional;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.minisat.core.ICDCL;
import org.sat4j.minisat.core.ISimplifier;
import org.sat4j.minisat.orders.PositiveLiteralSelectionStrategy;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolverService;
import org.sat4j.specs.IVecInt;
import org.sat4j.specs.SearchListenerAdapter;
import org.sat4j.specs.TimeoutException;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.cnf.ClauseSink;
import org.soleproof.cnf.CnfEncoder;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;

/** Sat4j's own enumerator has miscounted, so this offers the blocking loop alone. */
final class Sat4jSession implements Session, ClauseSink {
  private static final int CLAUSES_PER_CHECKPOINT = 4096;

  /** Minimising a learnt clause of ten times this size takes seconds. */
  private static final int HUGE_CLAUSE = 10_000;

  private final ICDCL<?> solver;
  private final Model model;
  private final Run run;
  private int clauses;

  /** Sat4j throws on a contradiction and then forgets it: a later solve would answer SAT. */
  private boolean contradicted;

  private Sat4jSession(Model model, Run run) {
    this.model = model;
    this.run = run;
    solver = newSolver(model);
  }

  static Session load(Model model, Run run) throws Stopped {
    var session = new Sat4jSession(model, run);
    session.solver.setSearchListener(session.new StopListener());
    ISimplifier minimiser = session.solver.getSimplifier();
    session.solver.setSimplifier(
        (ISimplifier)
            learnt ->
                minimiser.simplify(learnt.size() < HUGE_CLAUSE ? learnt : session.polling(learnt)));
    try {
      CnfEncoder.encode(model, session);

    } catch (Abandoned e) {
      throw run.gaveUp("Sat4j");
    }
    return session;
  }

  /**
   * Sat4j tells no listener while it minimises a clause, so the clause itself watches the clock.
   */
  private IVecInt polling(IVecInt clause) {
    return (IVecInt)
        Proxy.newProxyInstance(
            IVecInt.class.getClassLoader(),
            new Class<?>[] {IVecInt.class},
            (proxy, method, arguments) -> {
              poll();
              return method.invoke(clause, arguments);
            });
  }

  private void poll() {
    if (run.stopRequest().isPresent()) {
      throw new Abandoned();
    }
  }

  static ICDCL<?> newSolver(Model model) {
    ICDCL<?> solver = SolverFactory.newGlucose21();

    // A conflict limit, unlike the default time limit, starts no timer thread for each solve.
    solver.setTimeoutOnConflicts(Integer.MAX_VALUE);

    solver.newVar(model.atomCount());
    if (!model.fillOrder().isEmpty()) {
      // Laying a piece rules out hundreds of others; ruling one out decides next to nothing.
      solver.getOrder().setPhaseSelectionStrategy(new PositiveLiteralSelectionStrategy());
    }
    return solver;
  }

  @Override
  public void declare(int variable) {
    // Otherwise a variable that occurs in no clause is left out of the model.
    solver.registerLiteral(variable);
  }

  @Override
  public void clause(int... literals) {
    if (++clauses % CLAUSES_PER_CHECKPOINT == 0) {
      poll();
    }
    add(literals);
  }

  private void add(int[] literals) {
    try {
      solver.addClause(new VecInt(literals));
    } catch (ContradictionException e) {
      contradicted = true;
    }
  }

  @Override
  public boolean acceptsAtMost(int[] literals, int limit) {
    try {
      solver.addAtMost(new VecInt(literals), limit);
    } catch (ContradictionException e) {
      contradicted = true;
    }
    return true;
  }

  @Override
  public Optional<Answer> next() throws Stopped {
    run.checkpoint();
    // Each solve adds a conflict timer, and every conflict visits them all. This drops the old
    // ones.
    solver.expireTimeout();
    try {
      return !contradicted && solver.isSatisfiable()
          ? Optional.of(model.answer(solver::model))
          : Optional.empty();
    } catch (TimeoutException | Abandoned e) {
      throw run.gaveUp("Sat4j");
    }
  }

  @Override
  public void block(Answer answer) {
    add(model.blockingClause(answer).toArray());
  }

  /**
   * Leaves by an exception: after {@code expireTimeout}, Sat4j crashes if it meets one more
   * conflict.
   */
  private final class StopListener extends SearchListenerAdapter<ISolverService> {
    private static final long serialVersionUID = 1;

    @Override
    public void beginLoop() {
      poll();
    }
  }

  private static final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
