package org.soleproof.backend;

import java.util.List;
import java.util.Optional;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;

/** Makes each question a model of its own, for the backend that suits it best. */
record FromScratchSolver(Model model) implements IncrementalSolver {
  @Override
  public void ask(Question question, int most, List<Answer> found, Run run) throws Stopped {
    Model asked =
        question.equals(Question.PLAIN)
            ? model
            : Rewrites.varied(model, question.dropped(), question.clauses());
    try (Session session = Backends.choose(Backends.AUTO, asked).open(asked, run)) {
      while (found.size() < most) {
        Optional<Answer> answer = session.next();
        if (answer.isEmpty()) {
          return;
        }
        found.add(answer.get());
        model.images(answer.get()).forEach(session::block);
      }
    }
  }

  @Override
  public boolean learns() {
    return false;
  }
}
