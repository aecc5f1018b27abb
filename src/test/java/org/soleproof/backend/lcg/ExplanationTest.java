package org.soleproof.backend.lcg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.lcg.compile.NetworkCompiler;
import org.soleproof.backend.lcg.compile.VariableMap;
import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.LearningSearch;
import org.soleproof.backend.lcg.core.Literals;
import org.soleproof.backend.lcg.core.Propagator;
import org.soleproof.model.Answer;
import org.soleproof.model.BruteForce;
import org.soleproof.model.Constraint;
import org.soleproof.model.DenseModels;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Variable;

/** Runs the checking mode: no solution of a constraint may escape one of its explanations. */
class ExplanationTest {
  private static final int MODELS = Integer.getInteger("explanations", 40);
  private static final int QUESTIONS = 25;

  private final Run run = new Run(1, 1, Optional.empty());
  private int explanations;

  @ParameterizedTest
  @EnumSource(DenseModels.Kind.class)
  void everyExplanationFollowsFromItsConstraint(DenseModels.Kind kind) throws Stopped {
    for (int seed = 0; seed < MODELS; seed++) {
      Model model = DenseModels.single(kind, seed);
      audit(model, new NetworkCompiler(model, false), seed);
    }
    assertThat(explanations).isGreaterThan(10 * MODELS);
  }

  @Test
  void anExplanationThatLeavesOutItsCauseIsCaught() {
    var builder = new ModelBuilder();
    List<Variable> pair = List.of(builder.answerVariable(0, 2), builder.answerVariable(0, 2));
    Model free = builder.build();
    builder.add(new Constraint.AllDifferent(pair, Map.of()));
    var compiled = new NetworkCompiler(free, false);
    compiled.network().add(new Forgetful());
    assertThatThrownBy(() -> audit(builder.build(), compiled, 0)).hasMessageContaining("escapes");
  }

  /** Keeps the second variable from the first one's value, and blames nothing for it. */
  private static final class Forgetful extends Propagator {
    Forgetful() {
      super(new int[] {0, 1}, Cost.LOW);
    }

    @Override
    protected boolean propagate(CandidateTrail trail) {
      return !CandidateTrail.isSingle(trail.candidates[0])
          || remove(trail, 1, trail.candidates[0], 0);
    }

    @Override
    protected void explain(
        CandidateTrail trail, int variable, int values, int detail, Blame blame) {}
  }

  /** Takes candidates away at random, so that the propagators meet more than single values. */
  private void audit(Model model, NetworkCompiler compiled, long seed) throws Stopped {
    VariableMap map = compiled.map();
    List<long[]> solutions = new ArrayList<>();
    for (Answer answer : BruteForce.answers(model)) {
      solutions.add(map.literals(model.blockingClause(answer).map(literal -> -literal)));
    }
    compiled
        .network()
        .audit(
            candidates -> {
              explanations++;
              for (long[] solution : solutions) {
                if (isWithin(solution, candidates)) {
                  throw new AssertionError(
                      "a solution escapes, with the seed " + seed + " and " + model.constraints());
                }
              }
            });
    var search = new LearningSearch(compiled.network(), seed);
    var random = new Random(seed);
    for (int question = 0; question < QUESTIONS; question++) {
      Ints atoms = Ints.of(random.ints(model.atomCount(), 1, model.atomCount() + 1).toArray());
      search.pose(
          List.of(), map.literals(atoms.map(atom -> random.nextInt(6) == 0 ? atom : -atom)), run);
      boolean solved = search.solve(run, Long.MAX_VALUE);
      assertThat(solved).isEqualTo(!solutions.isEmpty());
      if (solved) {
        assertThat(solutions).anyMatch(solution -> isWithin(solution, search.candidates()));
        search.pass(run);
        search.solve(run, Long.MAX_VALUE);
      }
    }
  }

  private static boolean isWithin(long[] solution, int[] candidates) {
    for (long literal : solution) {
      if (Literals.isFalse(literal, candidates)) {
        return false;
      }
    }
    return true;
  }
}
