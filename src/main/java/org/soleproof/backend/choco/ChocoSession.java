package org.soleproof.backend.choco;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.SearchState;
import org.soleproof.backend.AnswerSink;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;

/**
 * Adding a clause to a Choco model that has searched can lose solutions, so each query gets a fresh
 * one. A query learns clauses, and an enumeration does not.
 */
final class ChocoSession implements Session {
  private final Model model;
  private final Run run;
  private final List<Answer> blocked = new ArrayList<>();

  ChocoSession(Model model, Run run) {
    this.model = model;
    this.run = run;
  }

  @Override
  public Optional<Answer> next() throws Stopped {
    return advance(translate(/* learning= */ true));
  }

  @Override
  public void block(Answer answer) {
    blocked.add(answer);
  }

  @Override
  public boolean enumerate(AnswerSink sink) throws Stopped {
    ChocoTranslation translation = translate(/* learning= */ false);
    Runnable reported = translation.skipRepeats();
    Optional<Answer> previous = Optional.empty();
    for (var answer = advance(translation); answer.isPresent(); answer = advance(translation)) {
      // Answers are decided before helpers and there are no restarts, so repeats come in a row.
      if (!answer.equals(previous)) {
        sink.accept(answer.get(), 1);
      }
      previous = answer;
      reported.run();
    }
    return true;
  }

  private ChocoTranslation translate(boolean learning) throws Stopped {
    var translation = new ChocoTranslation(model, learning);
    translation.postConstraints(run);
    for (Answer answer : blocked) {
      translation.postClause(model.blockingClause(answer));
    }
    translation.setSearch();
    translation.solver().addStopCriterion(() -> run.stopRequest().isPresent());
    return translation;
  }

  private Optional<Answer> advance(ChocoTranslation translation) throws Stopped {
    run.checkpoint();
    Solver solver = translation.solver();
    if (solver.solve()) {
      return Optional.of(model.answer(translation::isTrue));
    }
    // solve() is false at a limit too.
    if (solver.getSearchState() != SearchState.TERMINATED) {
      throw run.gaveUp("Choco");
    }
    return Optional.empty();
  }
}
