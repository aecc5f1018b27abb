package org.soleproof.backend.cpsat;

import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverSolutionCallback;
import com.google.ortools.sat.CpSolverStatus;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.AnswerSink;
import org.soleproof.backend.FirstFailure;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Ticker;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;

/** CP-SAT is not incremental: each query solves the model and its blocking clauses afresh. */
final class CpSatSession implements Session {
  private static final Duration STOP_POLL = Duration.ofMillis(20);

  private final Model model;
  private final CpSatTranslation translation;
  private final Run run;

  CpSatSession(Model model, CpSatTranslation translation, Run run) {
    this.model = model;
    this.translation = translation;
    this.run = run;
  }

  @Override
  public Optional<Answer> next() throws Stopped {
    CpSolver solver = newSolver(run.threads());
    if (translation.hasCircuit()) {
      // A circuit's linear relaxation can make a sparse Slitherlink ten times as slow.
      solver.getParameters().setLinearizationLevel(0);
    }
    return switch (solve(solver, translation, null)) {
      case OPTIMAL, FEASIBLE ->
          Optional.of(model.answer(atom -> translation.isTrue(atom, solver::value)));
      case INFEASIBLE -> Optional.empty();
      default -> throw run.gaveUp("CP-SAT");
    };
  }

  @Override
  public void block(Answer answer) {
    translation.addClause(model.blockingClause(answer));
  }

  @Override
  public boolean enumerate(AnswerSink sink) throws Stopped {
    // Each setting of a free helper would be listed as a solution.
    if (model.hasHelpers()) {
      return false;
    }
    CpSatTranslation listed =
        translation.isDetermined()
            ? translation
            : new CpSatTranslation(model, /* mayBeFree= */ false, run);
    // More workers repeat solutions.
    CpSolver solver = newSolver(1);
    solver.getParameters().setEnumerateAllSolutions(true);
    var listener = new Listener(listed, sink);
    CpSolverStatus status = solve(solver, listed, listener);
    listener.failure.rethrow();
    // FEASIBLE means that the enumeration was cut short.
    if (status != CpSolverStatus.OPTIMAL && status != CpSolverStatus.INFEASIBLE) {
      throw run.gaveUp("CP-SAT");
    }
    return true;
  }

  private CpSolver newSolver(int workers) {
    var solver = new CpSolver();
    solver
        .getParameters()
        .setNumWorkers(workers)
        .setRandomSeed((int) (run.seed() & Integer.MAX_VALUE))
        .setCatchSigintSignal(false);
    return solver;
  }

  private CpSolverStatus solve(
      CpSolver solver, CpSatTranslation solved, @Nullable Listener listener) throws Stopped {
    run.checkpoint();
    // A stop that comes before the solve has begun is lost, so it is repeated.
    var watchdog =
        new Ticker(STOP_POLL, () -> run.stopRequest().ifPresent(stop -> solver.stopSearch()));
    try (watchdog) {
      CpSolverStatus status = solver.solve(solved.cpModel(), listener);
      if (status == CpSolverStatus.MODEL_INVALID) {
        throw new IllegalStateException("CP-SAT refused the model: " + solved.cpModel().validate());
      }
      return status;
    }
  }

  private final class Listener extends CpSolverSolutionCallback {
    private final CpSatTranslation listed;
    private final AnswerSink sink;
    private final FirstFailure failure = new FirstFailure();

    Listener(CpSatTranslation listed, AnswerSink sink) {
      this.listed = listed;
      this.sink = sink;
    }

    @Override
    public void onSolutionCallback() {
      try {
        if (!failure.happened()) {
          sink.accept(model.answer(atom -> listed.isTrue(atom, this::value)), 1);
        }
      } catch (Stopped | RuntimeException | Error e) {
        // Anything thrown through the native frames would abort the JVM.
        failure.record(e);
        stopSearch();
      }
    }
  }
}
