package org.soleproof.backend.dimacs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Programs;
import org.soleproof.Soleproof;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.model.BruteForce;
import org.soleproof.model.Model;
import org.soleproof.model.RandomModels;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Count;
import org.soleproof.result.Evidence;
import org.soleproof.result.Verdict;
import org.soleproof.result.Verification;

@DisabledOnOs(OS.WINDOWS)
class DimacsBackendTest {
  private static final Design TRIO =
      Soleproof.load(Path.of("instances/packing/untouchable-trio.yaml"));

  @TempDir Path folder;

  @Test
  void cadicalAgreesWithBruteForce() throws Stopped {
    Programs.require("cadical");
    for (long seed = 0; seed < 25; seed++) {
      Model model = RandomModels.general(seed);
      Set<Answer> expected = BruteForce.answers(model);
      Set<Answer> found = new HashSet<>();
      try (Session session =
          Backends.named("dimacs:cadical -q").open(model, new Run(1, 1, Optional.empty()))) {
        for (var answer = session.next();
            answer.isPresent() && found.size() < 20;
            answer = session.next()) {
          assertThat(found.add(answer.get())).isTrue();
          session.block(answer.get());
        }
      }
      assertThat(found).isSubsetOf(expected).hasSize(Math.min(20, expected.size()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"dimacs:cadical", "dimacs:cadical --no-binary --seed={seed}"})
  void cadicalsProofsAreAccepted(String backend) {
    Programs.require("cadical");
    Options options = Options.defaults().withBackend(backend);
    assertThat(TRIO.check(options.withCertificate(folder.resolve("one"))).evidence())
        .isEqualTo(new Evidence.Certified(backend, folder.resolve("one")));
    assertThat(
            Soleproof.parse("{family: packing, board: 2x2, pieces: [tetrominoes.I]}")
                .count(options.withCertificate(folder.resolve("none"))))
        .isInstanceOf(Count.None.class);
    assertThat(Soleproof.verify(folder.resolve("none"))).isInstanceOf(Verification.Accepted.class);
  }

  @ParameterizedTest
  @CsvSource({
    "kill -9 $$, status 137",
    "echo out of luck >&2; exit 1, (out of luck)",
    "echo s UNKNOWN, status 0 and the line 's UNKNOWN'",
    "echo s UNSATISFIABLE, status 0",
    "exit 20, no line that starts",
    "echo s SATISFIABLE; exit 20, status 20",
    "echo s UNSATISFIABLE; echo s SATISFIABLE; exit 20, gave no answer",
    "printf '\\377\\000 garbage'; exit 10, no line that starts",
    "echo s SATISFIABLE; exit 10, do not satisfy the formula",
    "echo s SATISFIABLE; echo v 1 x 0; exit 10, no literal",
    "echo s SATISFIABLE; echo v 99999999 0; exit 10, no literal"
  })
  void whateverIsNotAClearAnswerIsUnknown(String script, String reason) throws IOException {
    assertThat(TRIO.check(Options.defaults().withBackend(Programs.mockSolver(folder, script))))
        .isInstanceOfSatisfying(
            Verdict.Unknown.class, unknown -> assertThat(unknown.reason()).contains(reason));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "dimacs|needs a command",
        "dimacs: |needs a command",
        "dimacs:no-such-solver|cannot be run",
        "dimacs:true;true|cannot be run",
        "dimacs:a \"b|not closed",
        "sat4j:x|takes nothing"
      })
  void aBadCommandIsRefused(String backend, String message) {
    assertThatThrownBy(() -> TRIO.check(Options.defaults().withBackend(backend)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  /** A false proof, the start of one in FRAT, and bytes of no format. */
  @ParameterizedTest
  @ValueSource(strings = {"0", "o 1 1 2 0", "\\377\\000\\001"})
  void aProofThatDoesNotCheckIsUnknownAndMakesNoCertificate(String proof) throws IOException {
    String solver =
        Programs.mockSolver(
            folder,
            "[ -z \"$2\" ] || printf '" + proof + "\\n' >\"$2\"; echo s UNSATISFIABLE; exit 20");
    Path certificate = folder.resolve("certificate");
    assertThat(TRIO.check(Options.defaults().withBackend(solver).withCertificate(certificate)))
        .isInstanceOfSatisfying(
            Verdict.Unknown.class,
            unknown ->
                assertThat(unknown.reason()).contains(solver, "wrote a proof that is wrong"));
    assertThat(certificate).doesNotExist();
  }

  @Test
  void nothingOutlivesAnInterrupt() throws Exception {
    Path notes = folder.resolve("notes");
    String backend =
        Programs.mockSolver(folder, "sleep 300 & echo $$ $! \"$1\" >'" + notes + "'; wait");
    var verdict = new CompletableFuture<Verdict>();
    var search =
        new Thread(() -> verdict.complete(TRIO.check(Options.defaults().withBackend(backend))));
    search.start();
    while (notes.toFile().length() == 0) {
      Thread.sleep(10);
    }
    search.interrupt();
    assertThat(verdict.get()).isInstanceOf(Verdict.Unknown.class);
    String[] seen = Files.readString(notes).strip().split(" ", 3);
    assertThat(Path.of(seen[2]).getParent()).doesNotExist();
    assertThat(ProcessHandle.of(Long.parseLong(seen[0]))).isEmpty();
    // An orphan stays listed, without its command, until the system has collected it.
    while (ProcessHandle.of(Long.parseLong(seen[1]))
        .flatMap(orphan -> orphan.info().command())
        .isPresent()) {
      Thread.sleep(10);
    }
  }
}
