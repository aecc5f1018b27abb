package org.soleproof.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.model.Answer;
import org.soleproof.model.BruteForce;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.Either;
import org.soleproof.model.DenseModels;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.RandomModels;

/** What every backend on the class path must do, held against brute force. */
class BackendContractTest {
  @Property(tries = 150, seed = "1")
  void generalModels(@ForAll long seed) throws Stopped {
    holdToBruteForce(RandomModels.general(seed));
  }

  @Property(tries = 300, seed = "2")
  void coverModelsWithSymmetries(@ForAll long seed) throws Stopped {
    Model model = RandomModels.cover(seed);
    assertThat(Backends.named("cover").fit(model)).isNotEqualTo(Backend.Fit.UNSUPPORTED);
    holdToBruteForce(model);
  }

  @Property(tries = 120, seed = "3")
  void connectedGraphs(@ForAll long seed) throws Stopped {
    holdToBruteForce(RandomModels.connected(seed));
  }

  @ParameterizedTest
  @MethodSource("org.soleproof.model.RandomModels#kinds")
  void eachKindOfConstraint(Class<?> kind) throws Stopped {
    for (long seed = 0; seed < (kind == Either.class ? 150 : 30); seed++) {
      holdToBruteForce(RandomModels.of(kind, seed));
    }
  }

  /** These have too many answers to block one by one. */
  @ParameterizedTest
  @EnumSource(DenseModels.Kind.class)
  void listsEachAnswerOfADenseModelOnce(DenseModels.Kind kind) throws Stopped {
    for (int seed = 0; seed < 6; seed++) {
      Model model = DenseModels.single(kind, seed);
      Set<Answer> expected = BruteForce.answers(model);
      for (Backend backend : Backends.all()) {
        if (backend.fit(model) != Backend.Fit.UNSUPPORTED) {
          List<Answer> listed = new ArrayList<>();
          try (Session session = backend.open(model, newRun())) {
            if (session.enumerate((answer, weight) -> listed.add(answer))) {
              assertThat(listed.size())
                  .as("%s, seed %d", backend.name(), seed)
                  .isEqualTo(expected.size());
              assertThat(expected.equals(Set.copyOf(listed))).isTrue();
            }
          }
        }
      }
    }
  }

  private static void holdToBruteForce(Model model) throws Stopped {
    Set<Answer> expected = BruteForce.answers(model);
    Set<Set<Answer>> orbits =
        expected.stream().map(answer -> orbit(model, answer, expected)).collect(Collectors.toSet());
    for (Backend backend : Backends.all()) {
      if (backend.fit(model) == Backend.Fit.UNSUPPORTED) {
        continue;
      }
      String context = backend.name() + " on " + model.variables() + model.constraints();
      // Backends that start afresh for each answer would make large sets slow.
      if (orbits.size() <= 24 || !List.of("choco", "cpsat").contains(backend.name())) {
        assertThat(byBlocking(backend, model, expected))
            .as(context)
            .hasSize(orbits.size())
            .allMatch(orbits::contains)
            .doesNotHaveDuplicates();
      }
      try (Session session = backend.open(model, newRun())) {
        Map<Set<Answer>, Long> weights = new HashMap<>();
        if (session.enumerate(
            (answer, weight) -> weights.merge(orbit(model, answer, expected), weight, Long::sum))) {
          assertThat(weights)
              .as(context)
              .isEqualTo(
                  orbits.stream()
                      .collect(Collectors.toMap(orbit -> orbit, orbit -> (long) orbit.size())));
        }
      }
      try (Session session = backend.open(model, newRun())) {
        var tally =
            new Tally(BigInteger.valueOf(orbits.size()), BigInteger.valueOf(expected.size()));
        session.count().ifPresent(counted -> assertThat(counted).as(context).isEqualTo(tally));
      }
    }
  }

  private static List<Set<Answer>> byBlocking(Backend backend, Model model, Set<Answer> expected)
      throws Stopped {
    List<Set<Answer>> found = new ArrayList<>();
    try (Session session = backend.open(model, newRun())) {
      for (var answer = session.next();
          answer.isPresent() && found.size() <= expected.size();
          answer = session.next()) {
        found.add(orbit(model, answer.get(), expected));
        model.images(answer.get()).forEach(session::block);
      }
    }
    return found;
  }

  private static Set<Answer> orbit(Model model, Answer answer, Set<Answer> solutions) {
    return solutions.contains(answer)
        ? model.images(answer).stream().filter(solutions::contains).collect(Collectors.toSet())
        : Set.of(answer);
  }

  private static Run newRun() {
    return new Run(2, 1, Optional.empty());
  }

  @Test
  void autoLeavesCoverModelsToTheCoverEngine() {
    var builder = new ModelBuilder();
    assertThat(Backends.choose("auto", builder.build()).name()).isEqualTo("lcg");
    builder.addInFillOrder(
        Constraint.Cardinality.exactlyOne(Ints.of(builder.answerVariable(0, 1).is(1))));
    assertThat(Backends.choose("auto", builder.build()).name()).isEqualTo("cover");
    builder.helperVariable(0, 1);
    assertThat(Backends.choose("auto", builder.build()).name()).isEqualTo("lcg");
    assertThatThrownBy(() -> Backends.choose("cover", builder.build()))
        .hasMessageContaining("cannot solve");
  }
}
