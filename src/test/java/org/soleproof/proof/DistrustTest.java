package org.soleproof.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.soleproof.backend.AnswerSink;
import org.soleproof.backend.Backend;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Permutation;
import org.soleproof.picture.Drawing;
import org.soleproof.result.Count;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

/** A backend that fails or lies must never lead to "unique" or "none". */
class DistrustTest {
  private static final Answer GOOD = new Answer(Ints.of(1));
  private static final Answer BAD = new Answer(Ints.of(1, 2));

  private interface Step {
    Optional<Answer> take() throws Stopped;
  }

  /** Two Booleans of which exactly one is true, and a symmetry that swaps them. */
  private static Subject subject() {
    var builder = new ModelBuilder();
    builder.add(
        Constraint.Cardinality.exactlyOne(
            Ints.of(builder.answerVariable(0, 1).is(1), builder.answerVariable(0, 1).is(1))));
    builder.addSymmetry(new Permutation(Ints.of(0, 2, 1)));
    return new Subject(builder.build(), Chosen::new, Reduction.NONE);
  }

  private record Chosen(Answer answer) implements Witness {
    @Override
    public Optional<String> violation() {
      return answer.atoms().size() == 1 ? Optional.empty() : Optional.of("not exactly one");
    }

    @Override
    public Drawing draw() {
      return new Drawing();
    }

    @Override
    public Solution view() {
      return new Solution(
          answer.atoms().stream().mapToObj(String::valueOf).toList(), Map.of(), Map.of());
    }
  }

  private record Scripted(Iterator<Step> steps, List<Answer> blocked, boolean enumerates)
      implements Backend, Session {
    Scripted(boolean enumerates, Step... steps) {
      this(List.of(steps).iterator(), new ArrayList<>(), enumerates);
    }

    @Override
    public String name() {
      return "scripted";
    }

    @Override
    public Fit fit(Model model) {
      return Fit.ON_REQUEST;
    }

    @Override
    public Session open(Model model, Run run) {
      return this;
    }

    @Override
    public Optional<Answer> next() throws Stopped {
      return steps.hasNext() ? steps.next().take() : Optional.empty();
    }

    @Override
    public void block(Answer answer) {
      blocked.add(answer);
    }

    @Override
    public boolean enumerate(AnswerSink sink) throws Stopped {
      while (enumerates && steps.hasNext()) {
        sink.accept(next().orElseThrow(), 1);
      }
      return enumerates;
    }
  }

  private static Run run() {
    return new Run(1, 1, Optional.empty());
  }

  @Test
  void theWholeOrbitIsBlocked() {
    var backend = new Scripted(false, () -> Optional.of(GOOD));
    assertThat(UniquenessChecker.check(subject(), backend, run()).verdict())
        .isInstanceOf(Verdict.Unique.class);
    assertThat(backend.blocked()).containsExactly(GOOD, new Answer(Ints.of(2)));
  }

  @Test
  void stoppingAfterTheFirstSolutionIsUnknown() {
    List<Step> failures =
        List.of(
            () -> {
              throw new Stopped("time");
            },
            () -> {
              throw new OutOfMemoryError();
            });
    for (Step failure : failures) {
      Verdict verdict =
          UniquenessChecker.check(
                  subject(), new Scripted(false, () -> Optional.of(GOOD), failure), run())
              .verdict();
      assertThat(verdict).isInstanceOf(Verdict.Unknown.class);
      assertThat(verdict.solutions()).hasSize(1);
      Count count =
          Counter.count(
                  subject(),
                  new Scripted(false, () -> Optional.of(GOOD), failure),
                  Goal.count(Long.MAX_VALUE),
                  run())
              .count();
      assertThat(count).isInstanceOf(Count.Unknown.class);
      assertThat(count.count()).isOne();
      assertThat(count.rawCount()).isEqualTo(2);
    }
  }

  @Test
  void aSolutionThatBreaksARuleIsAFault() {
    assertThatThrownBy(
            () ->
                UniquenessChecker.check(
                    subject(), new Scripted(false, () -> Optional.of(BAD)), run()))
        .hasMessageContaining("not exactly one");
  }

  @Test
  void aBlockedSolutionThatComesBackIsAFault() {
    var backend =
        new Scripted(false, () -> Optional.of(GOOD), () -> Optional.of(new Answer(Ints.of(2))));
    assertThatThrownBy(() -> UniquenessChecker.check(subject(), backend, run()).verdict())
        .hasMessageContaining("blocked");
  }

  @Test
  void anEnumeratorThatMissesPartOfAnOrbitIsAFault() {
    assertThatThrownBy(
            () ->
                Counter.count(
                        subject(),
                        new Scripted(true, () -> Optional.of(GOOD)),
                        Goal.count(Long.MAX_VALUE),
                        run())
                    .count())
        .hasMessageContaining("an orbit that has 2");
  }
}
