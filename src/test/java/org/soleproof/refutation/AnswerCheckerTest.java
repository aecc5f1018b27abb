package org.soleproof.refutation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.model.BruteForce;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.RandomModels;
import org.soleproof.model.Rewrites;

class AnswerCheckerTest {
  private final Run run = new Run(1, 1, Optional.empty());

  @Test
  void admitsJustTheAnswersThatBruteForceFinds() throws Stopped {
    for (long seed = 0; seed < 3000; seed++) {
      List<Class<?>> kinds = RandomModels.kinds();
      Model model =
          seed % 2 == 0
              ? RandomModels.general(seed)
              : RandomModels.of(kinds.get((int) (seed / 2 % kinds.size())), seed);
      Set<Answer> expected = BruteForce.answers(model);
      var checker = new AnswerChecker(model);
      for (Answer answer : BruteForce.answers(Rewrites.restricted(model, List.of()))) {
        assertThat(checker.admits(answer, run))
            .as("seed %d, %s", seed, answer)
            .isEqualTo(expected.contains(answer));
      }
    }
  }

  @Test
  void refusesAnAnswerWhoseHelpersFailOnlyAfterASearch() throws Stopped {
    var builder = new ModelBuilder();
    int chosen = builder.answerVariable(0, 1).is(1);
    int x = builder.helperVariable(0, 1).is(1);
    int y = builder.helperVariable(0, 1).is(1);
    for (Ints pair : List.of(Ints.of(x, y), Ints.of(x, -y), Ints.of(-x, y), Ints.of(-x, -y))) {
      builder.add(new Constraint.Clause(pair.plus(-chosen)));
    }
    var checker = new AnswerChecker(builder.build());
    assertThat(checker.admits(new Answer(Ints.of(chosen)), run)).isFalse();
    assertThat(checker.admits(new Answer(Ints.EMPTY), run)).isTrue();
  }
}
