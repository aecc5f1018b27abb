package org.soleproof.certificate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Puzzle;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Count;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verification;

/** However a certificate is changed, with its checksums mended, what is accepted is true. */
class CertificateFuzzTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 80);
  private static final long SEED = Long.getLong("fuzz.seed", 1);

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{family: galaxies, board: 3x3, white: [r1c2, r2c1, r2c2, r2c3, r3c2]}",
        "{family: galaxies, board: 3x3, white: [r1c2, r2.5c1, r2.5c2.5]}",
        SurplusVariableTest.TWO_CROSSES,
        "{family: packing, board: 4x2, pieces: [{shape: '##', count: 1-4}, {shape: '#', count: 0-2}]}",
        "{family: latin, size: 3}",
        "{family: latin, size: 4, boxes: 2x2, clues: [killer 6 at R1C1 R1C2 R2C1, sandwich 0 at R0C3]}",
        "{family: configuration, words: [AB, BC, CD, DA]}"
      })
  void whatIsAcceptedIsTrue(String design) throws IOException, Stopped {
    Options options = Options.defaults().withBackend("sat4j").withSymmetry(Symmetry.FULL);
    Path original = Forger.ofCount(design, options, scratch.resolve("original")).folder();
    Puzzle puzzle = Soleproof.parse(design).unwrap(Puzzle.class).orElseThrow();
    var mutations =
        new CertificateMutations(
            puzzle, puzzle.encode(puzzle.encodings().get(0), Symmetry.FULL), new Random(SEED));
    var forger = new Forger(Files.createDirectory(scratch.resolve("changed")));
    Set<Class<?>> outcomes = new HashSet<>();
    for (int round = 0; round < ROUNDS; round++) {
      for (File file : original.toFile().listFiles()) {
        Files.copy(
            file.toPath(),
            forger.folder().resolve(file.getName()),
            StandardCopyOption.REPLACE_EXISTING);
      }
      mutations.apply(forger);
      try {
        Verification result = forger.verify(EncoderLedger.RELEASED);
        outcomes.add(result.getClass());
        if (result instanceof Verification.Accepted accepted) {
          requireTrue(accepted, forger, "round " + round + " of seed " + SEED);
        }
      } catch (BadInputException e) {
        assertThat(e).hasMessageContaining("use a later Soleproof");
      } catch (JsonProcessingException e) {
        // The manifest is past mending, so it is judged as it is.
        assertThat(Soleproof.verify(forger.folder())).isInstanceOf(Verification.Rejected.class);
      }
    }
    assertThat(outcomes).contains(Verification.Accepted.class, Verification.Rejected.class);
  }

  private static void requireTrue(Verification.Accepted accepted, Forger forger, String where) {
    Count truth =
        Soleproof.load(forger.file("puzzle"))
            .count(Options.defaults().withThreads(1).withSymmetry(accepted.symmetry()));
    Count claim = accepted.count();
    if (claim.complete()) {
      assertThat(claim.count()).as(where).isEqualTo(truth.count());
      assertThat(claim.rawCount()).as(where).isEqualTo(truth.rawCount());
    } else {
      assertThat(claim.count()).as(where).isLessThanOrEqualTo(truth.count());
      assertThat(claim.rawCount()).as(where).isLessThanOrEqualTo(truth.rawCount());
    }
  }
}
