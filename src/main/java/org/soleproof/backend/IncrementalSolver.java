package org.soleproof.backend;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;

/** One model that is asked many questions. Use it from one thread. */
public interface IncrementalSolver {
  /**
   * Conditions that hold for one question alone.
   *
   * @param dropped the names of the clues to leave out
   * @param clauses further clauses over the model's atoms
   * @param wishes a hint: literals that the asker would like to see in the answers
   * @param effort the most conflicts to spend before giving up, for a solver that counts them
   */
  record Question(Set<String> dropped, List<Ints> clauses, Ints wishes, long effort) {
    public static final Question PLAIN = given(List.of());

    public Question(Set<String> dropped, List<Ints> clauses) {
      this(dropped, clauses, Ints.EMPTY, Long.MAX_VALUE);
    }

    public static Question given(List<Ints> clauses) {
      return new Question(Set.of(), clauses);
    }

    public Question wishing(Ints literals) {
      return new Question(dropped, clauses, literals, effort);
    }

    public Question within(long conflicts) {
      return new Question(dropped, clauses, wishes, conflicts);
    }
  }

  /**
   * Adds answers to the list, none a symmetric image of another, until it has {@code most} or it is
   * proved that there are no more. What was found before a stop stays in the list.
   */
  void ask(Question question, int most, List<Answer> found, Run run) throws Stopped;

  /** Whether it keeps what it finds out, so that many small questions are cheap. */
  default boolean learns() {
    return true;
  }

  default List<Answer> ask(Question question, int most, Run run) throws Stopped {
    List<Answer> found = new ArrayList<>();
    ask(question, most, found, run);
    return found;
  }

  /**
   * One incremental solver, unless a specialist suits the model: that is far quicker on a packing,
   * even though it starts afresh for each question.
   */
  static IncrementalSolver of(Model model) {
    if (Backends.choose(Backends.AUTO, model).fit(model) != Backend.Fit.SPECIALIST
        || model.fillOrder().isEmpty()) {
      for (Backend backend : Backends.all()) {
        Optional<IncrementalSolver> incremental = backend.openIncremental(model);
        if (incremental.isPresent()) {
          return incremental.get();
        }
      }
    }
    return new FromScratchSolver(model);
  }
}
