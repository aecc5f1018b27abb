package org.soleproof.backend.cover;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Soleproof;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.cover.proof.CoverRefuter;
import org.soleproof.backend.sat4j.Sat4jBackend;
import org.soleproof.cnf.MalformedException;
import org.soleproof.family.Puzzle;
import org.soleproof.model.Answer;
import org.soleproof.model.BruteForce;
import org.soleproof.model.Model;
import org.soleproof.model.RandomModels;
import org.soleproof.process.Scratch;
import org.soleproof.refutation.ProofFile;
import org.soleproof.refutation.ProofFormat;
import org.soleproof.refutation.Refuter;
import org.soleproof.result.Symmetry;

/**
 * With all answers blocked, a refuter's proof checks. With any orbit left, there is no proof, and
 * the old one fails.
 */
class RefutersTest {
  private static final Refuter TREES =
      (model, blocked, file, run) -> CoverRefuter.refute(model, blocked, 0, file, run);
  private static final Refuter LEMMAS = new CoverBackend();
  private static final Refuter SAT4J = new Sat4jBackend();
  private static final Run RUN = new Run(1, 1, Optional.empty());

  @Property(tries = 150, seed = "1")
  void generalModels(@ForAll long seed) throws IOException, Stopped {
    Model model = RandomModels.general(seed);
    holdTo(
        BruteForce.answers(model),
        model,
        seed,
        LEMMAS.canRefute(model) ? List.of(SAT4J, LEMMAS, TREES) : List.of(SAT4J));
  }

  @Property(tries = 100, seed = "2")
  void coverModelsWithSymmetries(@ForAll long seed) throws IOException, Stopped {
    Model model = RandomModels.cover(seed);
    Assume.that(LEMMAS.canRefute(model));
    holdTo(BruteForce.answers(model), model, seed, List.of(LEMMAS, TREES));
  }

  @ParameterizedTest
  @MethodSource("org.soleproof.model.RandomModels#kinds")
  void eachKindOfConstraint(Class<?> kind) throws IOException, Stopped {
    for (long seed = 0; seed < 30; seed++) {
      Model model = RandomModels.of(kind, seed);
      holdTo(
          BruteForce.answers(model),
          model,
          seed,
          LEMMAS.canRefute(model) ? List.of(SAT4J, LEMMAS, TREES) : List.of(SAT4J));
    }
  }

  /** These have holes and symmetries, so that trees argue from both. */
  @Property(tries = 60, seed = "3")
  void packingsWithHoles(@ForAll long seed) throws IOException, Stopped {
    var random = new Random(seed);
    List<String> pieces =
        new ArrayList<>(
            "FLNPTUVWXYZ".chars().mapToObj(name -> "pentominoes." + (char) name).toList());
    Collections.shuffle(pieces, random);
    String design =
        List.of(
                "board: 6x5, touch: none",
                "board: 5x5, touch: corners",
                "board: 4x4, holes: any",
                "board: 6x3, holes: any",
                "board: 2x3x3, holes: any",
                "board: 4x4, holes: any, choose: 3")
            .get(random.nextInt(6));
    Model model =
        model(
            "{family: packing, "
                + design
                + ", pieces: "
                + pieces.subList(0, design.contains("choose") ? 5 : 3)
                + "}");
    Set<Answer> answers = new HashSet<>();
    try (Session session = new CoverBackend().open(model, RUN)) {
      session.enumerate((answer, weight) -> answers.addAll(model.images(answer)));
    }
    holdTo(answers, model, seed, List.of(TREES));
  }

  @Test
  void aProofPastItsLimitIsGivenUp(@TempDir Path folder) {
    Model model = model("{family: packing, board: 3x19, pieces: pentominoes, choose: 11}");
    for (Refuter refuter : List.of(TREES, LEMMAS, SAT4J)) {
      assertThatThrownBy(
              () ->
                  refuter.refute(
                      model, List.of(), new ProofFile(folder.resolve("proof"), 1000), RUN))
          .isInstanceOf(Stopped.class)
          .hasMessageContaining("larger than the limit");
    }
  }

  private static Model model(String design) {
    return Soleproof.parse(design)
        .unwrap(Puzzle.class)
        .orElseThrow()
        .encode("dual", Symmetry.FULL)
        .model();
  }

  private static void holdTo(Set<Answer> answers, Model model, long seed, List<Refuter> refuters)
      throws IOException, Stopped {
    List<Answer> all =
        answers.stream()
            .flatMap(answer -> model.images(answer).stream())
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    List<Answer> missed = new ArrayList<>(answers);
    Collections.shuffle(missed, new Random(seed));
    try (var scratch = Scratch.folder()) {
      var file = new ProofFile(scratch.path().resolve("proof"), ProofFile.LIMIT);
      for (Refuter refuter : refuters) {
        ProofFormat format = refuter.refute(model, all, file, RUN);
        byte[] proof = Files.readAllBytes(file.path());
        format.check(format.formula(model, all), new ByteArrayInputStream(proof), RUN);
        for (Answer answer : missed.subList(0, Math.min(2, missed.size()))) {
          Set<Answer> orbit = model.images(answer);
          List<Answer> others = all.stream().filter(other -> !orbit.contains(other)).toList();
          assertThatThrownBy(
                  () ->
                      format.check(
                          format.formula(model, others), new ByteArrayInputStream(proof), RUN))
              .isInstanceOf(MalformedException.class);
          assertThatThrownBy(() -> refuter.refute(model, others, file, RUN))
              .hasMessageContaining("had missed");
        }
      }
    }
  }
}
