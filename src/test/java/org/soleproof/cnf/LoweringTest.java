package org.soleproof.cnf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.lcg.LcgBackend;
import org.soleproof.model.Answer;
import org.soleproof.model.BruteForce;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Automaton;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.DistinctSum;
import org.soleproof.model.Constraint.Either;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Loop;
import org.soleproof.model.Constraint.Overlaps;
import org.soleproof.model.Constraint.Table;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Permutation;
import org.soleproof.model.RandomModels;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;

class LoweringTest {
  private static final String KINDS = "org.soleproof.model.RandomModels#kinds";
  private static final Set<Class<?>> BASIC =
      Set.of(
          Clause.class,
          Cardinality.class,
          Conflicts.class,
          AllDifferent.class,
          Linear.class,
          Table.class);

  private final ModelBuilder builder = new ModelBuilder();

  private static List<Model> models(Class<?> kind) {
    return IntStream.range(0, kind == Either.class ? 600 : 100)
        .mapToObj(seed -> RandomModels.of(kind, seed))
        .toList();
  }

  private static Model basic(Model model) {
    return Lowering.to(model, constraint -> false);
  }

  private static List<Answer> solve(Model model, Set<String> dropped) throws Stopped {
    return new LcgBackend()
        .openIncremental(model)
        .orElseThrow()
        .ask(
            new IncrementalSolver.Question(dropped, List.of()),
            10_000,
            new Run(1, 1, Optional.empty()));
  }

  /** The model with its helpers as answers, so that each setting of them counts. */
  private static Model exposed(Model model) {
    var all = new ModelBuilder();
    model.variables().forEach(variable -> all.answerVariable(variable.min(), variable.max()));
    model.constraints().forEach(all::add);
    return all.build();
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  void answersStayAndHelpersAreDetermined(Class<?> kind) throws Stopped {
    for (Model model : models(kind)) {
      Model lowered = basic(model);
      assertThat(lowered.constraints()).allMatch(part -> BASIC.contains(part.getClass()));
      assertThat(lowered.variables()).startsWith(model.variables().toArray(Variable[]::new));
      assertThat(solve(lowered, Set.of()))
          .as("%s", model.constraints())
          .containsExactlyInAnyOrderElementsOf(BruteForce.answers(model));
      assertThat(solve(exposed(lowered), Set.of()))
          .as("%s", model.constraints())
          .hasSameSizeAs(BruteForce.answers(exposed(model)));
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  void aClueCanStillBeSwitchedOff(Class<?> kind) throws Stopped {
    Set<String> dropped = Set.of("first");
    for (Model model : models(kind).subList(0, 40)) {
      Set<Answer> expected = BruteForce.answers(Rewrites.varied(model, dropped, List.of()));
      assertThat(basic(model).clues()).isEqualTo(model.clues());
      assertThat(solve(basic(model), dropped)).containsExactlyInAnyOrderElementsOf(expected);
      assertThat(solve(model, dropped)).containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void aModelThatNeedsNothingIsReturnedAsItIs() {
    Model model = RandomModels.of(Either.class, 1);
    assertThat(Lowering.to(model, constraint -> true)).isSameAs(model);
    Model lowered = basic(model);
    assertThat(basic(lowered)).isSameAs(lowered).isNotSameAs(model);
  }

  @Test
  void symmetriesAndTheFillOrderStay() {
    Ints atoms = booleans(2);
    builder.add(new Overlaps(List.of(atoms), 0));
    builder.addInFillOrder(Cardinality.exactlyOne(atoms));
    builder.addSymmetry(new Permutation(Ints.of(0, 2, 1)));
    Model lowered = basic(builder.build());
    assertThat(lowered.symmetries()).isEqualTo(builder.build().symmetries());
    assertThat(lowered.fillOrder().stream().mapToObj(lowered.constraints()::get))
        .containsExactly(Cardinality.exactlyOne(atoms));
  }

  @Test
  void aLoopLeavesItsConnectivityToABackendThatKnowsIt() {
    Model lowered = Lowering.to(RandomModels.of(Loop.class, 1), Connected.class::isInstance);
    assertThat(lowered.constraints())
        .anyMatch(Connected.class::isInstance)
        .noneMatch(Loop.class::isInstance);
  }

  @Test
  void anEitherOfAFewClausesTakesNoHelper() {
    booleans(5);
    builder.add(
        new Either(
            List.of(List.of(clause(1), clause(2)), List.of(clause(3, 4)), List.of(clause(-5)))));
    Model lowered = basic(builder.build());
    assertThat(lowered.hasHelpers()).isFalse();
    assertThat(lowered.constraints()).containsExactly(clause(1, 3, 4, -5), clause(2, 3, 4, -5));
  }

  /** Certificates of Latin squares hold these very constraints. */
  @Test
  void scansAndCagesKeepTheirReleasedForms() {
    List<Variable> cells = List.of(builder.answerVariable(1, 2), builder.answerVariable(1, 2));
    Mdd.Step<Integer> sum = (total, position, symbol) -> Optional.of(total + symbol);
    builder.add(new Automaton(cells, Mdd.of(2, 2, 0, sum, total -> total == 1, 99).orElseThrow()));
    builder.add(new DistinctSum(cells, 3, 3));
    Model model = builder.build();
    Variable start = builder.helperVariable(1, 1);
    Variable middle = builder.helperVariable(1, 2);
    Variable end = builder.helperVariable(1, 1);
    assertThat(basic(model).constraints())
        .containsExactly(
            new Table(
                List.of(start, cells.get(0), middle), List.of(Ints.of(1, 1, 1), Ints.of(1, 2, 2))),
            new Table(
                List.of(middle, cells.get(1), end), List.of(Ints.of(1, 2, 1), Ints.of(2, 1, 1))),
            new AllDifferent(cells, Map.of()),
            new Linear(cells, Ints.of(1, 1), 3, 3));
  }

  private Ints booleans(int count) {
    return Ints.of(
        IntStream.range(0, count).map(i -> builder.answerVariable(0, 1).is(1)).toArray());
  }

  private static Constraint clause(int... literals) {
    return new Clause(Ints.of(literals));
  }
}
