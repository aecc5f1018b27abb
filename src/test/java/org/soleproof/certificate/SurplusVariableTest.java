package org.soleproof.certificate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Encoding;
import org.soleproof.family.Puzzle;
import org.soleproof.model.Answer;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verification;

/**
 * An answer with a surplus variable may decode to a true solution while its mirror image decodes to
 * none. Two such answers would pass the members of one orbit off as two orbits.
 */
class SurplusVariableTest {
  /** Each cross is cut across or down. The two solutions that mix those are mirror images. */
  static final String TWO_CROSSES =
      "{family: galaxies, board: 3x6, white: [r1c2, r2c1, r2c2, r2c3, r3c2, r4c2, r5c1, r5c2, r5c3,"
          + " r6c2]}";

  private final Puzzle puzzle = Soleproof.parse(TWO_CROSSES).unwrap(Puzzle.class).orElseThrow();
  private final Encoding encoding = puzzle.encode(puzzle.encodings().get(0), Symmetry.FULL);

  @Test
  void noSurplusVariablesSplitAnOrbit(@TempDir Path scratch)
      throws IOException, Rejection, Stopped {
    Options options = Options.defaults().withBackend("sat4j").withSymmetry(Symmetry.FULL);
    Forger forger = Forger.ofCount(TWO_CROSSES, options, scratch.resolve("certificate"));
    var folder = new Folder(forger.folder());
    List<Manifest.Listed> symmetric = new ArrayList<>();
    List<Answer> orbit = new ArrayList<>();
    for (var listed : folder.readJson(Manifest.SOLUTIONS_FILE, Manifest.Listed[].class)) {
      var images = encoding.model().images(listed.answer());
      if (images.size() == 1) {
        symmetric.add(listed);
      } else {
        orbit.addAll(images);
      }
    }
    assertThat(symmetric).hasSize(2);
    assertThat(orbit).hasSize(2);

    // A lower bound needs no proof.
    forger.editJson(Manifest.FILE, root -> root.withObjectProperty("claim").put("complete", false));
    assertThat(forger.verify(EncoderLedger.RELEASED)).isInstanceOf(Verification.Accepted.class);

    forger.editJson(Manifest.FILE, root -> root.withObjectProperty("claim").put("count", 4));
    for (Manifest.Listed one : withEachSurplus(orbit.get(0))) {
      for (Manifest.Listed other : withEachSurplus(orbit.get(1))) {
        folder.writeJson(
            Manifest.SOLUTIONS_FILE, List.of(symmetric.get(0), symmetric.get(1), one, other));
        for (int rawCount = 4; rawCount <= 6; rawCount++) {
          int claimed = rawCount;
          forger.editJson(
              Manifest.FILE, root -> root.withObjectProperty("claim").put("rawCount", claimed));
          assertThat(forger.verify(EncoderLedger.RELEASED))
              .as("4 orbits, with %s and %s", one.variables(), other.variables())
              .isInstanceOf(Verification.Rejected.class);
        }
      }
    }
  }

  /** Each shows the true solution. */
  private List<Manifest.Listed> withEachSurplus(Answer answer) {
    return IntStream.rangeClosed(1, encoding.model().atomCount())
        .filter(atom -> !answer.has(atom))
        .mapToObj(atom -> answer.atoms().plus(atom).sorted().stream().boxed().toList())
        .map(
            variables ->
                new Manifest.Listed(variables, encoding.decoder().apply(puzzle, answer).view()))
        .toList();
  }
}
