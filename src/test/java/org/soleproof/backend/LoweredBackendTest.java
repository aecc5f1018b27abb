package org.soleproof.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.backend.lcg.LcgBackend;
import org.soleproof.backend.sat4j.Sat4jBackend;
import org.soleproof.model.Answer;
import org.soleproof.model.BruteForce;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Overlaps;
import org.soleproof.model.Constraint.Table;
import org.soleproof.model.Model;
import org.soleproof.model.RandomModels;

class LoweredBackendTest {
  /** A plug-in of the first release, which fails on any kind that it could not know. */
  public static final class Released implements Backend {
    private static final Set<Class<?>> KINDS =
        Set.of(
            Clause.class,
            Cardinality.class,
            Conflicts.class,
            Overlaps.class,
            AllDifferent.class,
            Linear.class,
            Table.class);

    private static Model known(Model model) {
      assertThat(model.constraints()).allMatch(constraint -> KINDS.contains(constraint.getClass()));
      return model;
    }

    @Override
    public String name() {
      return "released";
    }

    @Override
    public Backend withArgument(String argument) {
      return new Released();
    }

    @Override
    public Fit fit(Model model) {
      return new Sat4jBackend().fit(known(model));
    }

    @Override
    public Session open(Model model, Run run) throws Stopped {
      return new Sat4jBackend().open(known(model), run);
    }

    @Override
    public Optional<IncrementalSolver> openIncremental(Model model) {
      return new LcgBackend().openIncremental(known(model));
    }
  }

  @TempDir Path folder;

  /** Finds it as a user's jar would be found. */
  private Backend installed(Model model) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(Backend.class.getName()), Released.class.getName());
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, before)) {
      Thread.currentThread().setContextClassLoader(loader);
      return Backends.choose("released:argument", model);
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  @ParameterizedTest
  @MethodSource("org.soleproof.model.RandomModels#kinds")
  void aReleasedPlugInGetsOnlyTheKindsThatItKnows(Class<?> kind) throws IOException, Stopped {
    var run = new Run(1, 1, Optional.empty());
    for (long seed = 0; seed < 8; seed++) {
      Model model = RandomModels.of(kind, seed);
      Set<Answer> expected = BruteForce.answers(model);
      Backend backend = installed(model);
      try (Session session = backend.open(model, run)) {
        assertThat(session.next().filter(expected::contains).isEmpty())
            .isEqualTo(expected.isEmpty());
      }
      assertThat(
              backend
                  .openIncremental(model)
                  .orElseThrow()
                  .ask(IncrementalSolver.Question.PLAIN, 10_000, run))
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void ourOwnBackendsGetTheModelAsItIs() {
    assertThat(Backends.all()).noneMatch(LoweredBackend.class::isInstance);
  }
}
