package org.soleproof.backend.lcg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.backend.Backends;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.IncrementalSolver.Question;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.model.Answer;
import org.soleproof.model.Constraint;
import org.soleproof.model.DenseModels;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;

/** Searches that are long enough to restart, forget clauses and change their method. */
class LongSearchTest {
  private static final int MODELS = Integer.getInteger("searches", 30);

  private final Run run = new Run(1, 1, Optional.empty());

  private long count(Model model) throws Stopped {
    try (Session session = new LcgBackend().open(model, run)) {
      return session.count().orElseThrow().raw().longValueExact();
    }
  }

  /** Queens as Booleans are counted by learning alone, and as columns mostly without. */
  @ParameterizedTest
  @CsvSource({"10, true, 724", "11, true, 2680", "12, false, 14200"})
  void countsQueens(int size, boolean booleans, long known) throws Stopped {
    var builder = new ModelBuilder();
    Map<List<Integer>, Ints> lines = new HashMap<>();
    for (int row = 0; row < size; row++) {
      Variable queen = booleans ? null : builder.answerVariable(1, size);
      for (int column = 1; column <= size; column++) {
        int atom = queen == null ? builder.answerVariable(0, 1).is(1) : queen.is(column);
        int[] places = {row, column, row + column, row - column};
        for (int kind = 0; kind < places.length; kind++) {
          List<Integer> line = List.of(kind, places[kind]);
          lines.put(line, lines.getOrDefault(line, Ints.EMPTY).plus(atom));
        }
      }
    }
    lines.forEach(
        (line, atoms) ->
            builder.add(new Constraint.Cardinality(atoms, line.get(0) < 2 ? 1 : 0, 1)));
    assertThat(count(builder.build())).isEqualTo(known);
  }

  @Test
  void countsAnswersOnceWhateverTheHelpers() throws Stopped {
    for (int seed = 0; seed < MODELS; seed++) {
      var random = new Random(seed);
      var builder = new ModelBuilder();
      for (int i = 0; i < 120; i++) {
        if (i % 12 == 0) {
          builder.answerVariable(0, 1);
        } else {
          builder.helperVariable(0, 1);
        }
      }
      for (int i = 0; i < 470; i++) {
        builder.add(
            new Constraint.Clause(
                Ints.of(
                    random
                        .ints(3, 1, 121)
                        .map(atom -> random.nextBoolean() ? atom : -atom)
                        .toArray())));
      }
      Model model = builder.build();
      assertThat(count(model)).as("seed %d", seed).isEqualTo(bySat4j(model, 1024).size());
    }
  }

  @Test
  void countsSquaresWithCluesAsChocoDoes() throws Stopped {
    for (int seed = 0; seed < MODELS; seed++) {
      Model model = DenseModels.square(5, 6, seed);
      long[] listed = {0};
      try (Session session = Backends.named("choco").open(model, run)) {
        session.enumerate((answer, weight) -> listed[0]++);
      }
      assertThat(count(model)).as("seed %d", seed).isEqualTo(listed[0]);
    }
  }

  @Test
  void answersEachQuestionAsAFreshSolverDoes() throws Stopped {
    for (int seed = 0; seed < MODELS; seed++) {
      Model model = DenseModels.square(4 + seed % 3, 4 + 6 * (seed % 3), seed);
      IncrementalSolver solver = IncrementalSolver.of(model);
      var random = new Random(seed);
      for (int round = 0; round < 12; round++) {
        List<Ints> clauses = new ArrayList<>();
        for (int i = random.nextInt(4); i > 0; i--) {
          clauses.add(
              Ints.of(random.ints(1 + random.nextInt(3), 1, model.atomCount() + 1).toArray()));
        }
        Set<String> dropped = new HashSet<>(model.clues());
        boolean whole = random.nextBoolean();
        dropped.removeIf(clue -> whole || random.nextInt(4) > 0);
        Model asked = Rewrites.varied(model, dropped, clauses);
        Set<Answer> expected = bySat4j(asked, 20);
        List<Answer> found = solver.ask(new Question(dropped, clauses), 20, run);
        assertThat(found).as("seed %d", seed).doesNotHaveDuplicates().hasSameSizeAs(expected);
        assertThat(expected.size() == 20 || expected.containsAll(found)).isTrue();
      }
    }
  }

  @Test
  void givesUpPastItsEffortAndThenGoesOn() throws Stopped {
    var builder = new ModelBuilder();
    List<Variable> pigeons = Stream.generate(() -> builder.answerVariable(1, 7)).limit(8).toList();
    for (int hole = 1; hole <= 7; hole++) {
      int own = hole;
      builder.addClue(
          "hole " + hole,
          Constraint.Cardinality.atMostOne(
              Ints.of(pigeons.stream().mapToInt(pigeon -> pigeon.is(own)).toArray())));
    }
    IncrementalSolver solver = IncrementalSolver.of(builder.build());
    assertThatThrownBy(() -> solver.ask(Question.PLAIN.within(10), 1, run))
        .isInstanceOf(Stopped.class);
    assertThat(solver.ask(Question.PLAIN, 1, run)).isEmpty();
    assertThat(solver.ask(new Question(Set.of("hole 3"), List.of()), 1, run)).hasSize(1);
  }

  /** One total is wrong, which shows only when all nine are added up. */
  @Test
  void addsSumsUpAsSettersDo() throws Stopped {
    var clues = new StringBuilder("{family: latin, size: 9, boxes: 3x3, clues: [");
    for (int column = 1; column <= 9; column++) {
      clues.append(
          "killer %2$d at R1C%1$d R2C%1$d R3C%1$d R4C%1$d, "
              .formatted(column, column == 5 ? 21 : 20));
    }
    Model model = Instance.parse(clues + "]}").encode(Settings.defaults()).model();
    assertThat(IncrementalSolver.of(model).ask(Question.PLAIN.within(1000), 1, run)).isEmpty();
  }

  private Set<Answer> bySat4j(Model model, int most) throws Stopped {
    Set<Answer> found = new HashSet<>();
    try (Session session = Backends.named("sat4j").open(model, run)) {
      for (var answer = session.next();
          answer.isPresent() && found.size() < most;
          answer = session.next()) {
        found.add(answer.get());
        session.block(answer.get());
      }
    }
    return found;
  }
}
