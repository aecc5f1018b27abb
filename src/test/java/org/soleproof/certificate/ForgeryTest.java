package org.soleproof.certificate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verification;

class ForgeryTest {
  private static final String UNIQUE =
      "{family: packing, board: 6x5, touch: none, pieces: [pentominoes.F, pentominoes.N, pentominoes.V]}";
  private static final String TWO_WAYS =
      "{family: packing, board: 6x5, touch: none, pieces: [pentominoes.L, pentominoes.W, pentominoes.V]}";
  private static final String CROSS =
      "{family: galaxies, board: 3x3, white: [r1c2, r2c1, r2c2, r2c3, r3c2]}";
  private static final String BAD_PROOF = "proof.\\S+ is not valid";

  @TempDir Path scratch;
  private int made;

  private Forger certify(String design, String backend) {
    return Forger.ofCount(
        design, Options.defaults().withBackend(backend), scratch.resolve("c" + ++made));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cover", "sat4j"})
  void everyChangeToAUniquePuzzlesCertificateIsRejected(String backend) throws IOException {
    assertThat(certify(UNIQUE, backend).verify(EncoderLedger.RELEASED))
        .isInstanceOfSatisfying(
            Verification.Accepted.class,
            accepted -> assertThat(accepted.claim()).isEqualTo("exactly 1 solution"));
    certify(UNIQUE, backend)
        .edit("puzzle", text -> text.replace(".N", ".L"))
        .isRejectedFor("breaks a rule");
    certify(UNIQUE, backend)
        .edit("puzzle", text -> text.replace("none", "corners"))
        .isRejectedFor("not this puzzle's formula");
    certify(UNIQUE, backend)
        .edit("solutions", text -> text.replaceFirst("F \\.|\\. F", "F F"))
        .isRejectedFor("breaks a rule");
    certify(UNIQUE, backend)
        .edit("solutions", text -> text.replaceFirst("\\d+,", ""))
        .isRejectedFor("breaks a rule");
    certify(UNIQUE, backend)
        .editClauses(clauses -> clauses.add(3, "-1 0"))
        .isRejectedFor("not this puzzle's formula: it differs at clause 4");
    certify(UNIQUE, backend)
        .editClauses(clauses -> clauses.add("-1 0"))
        .isRejectedFor("and nothing else");
    certify(UNIQUE, backend)
        .edit("proof", text -> text.substring(0, text.length() / 2))
        .isRejectedFor(BAD_PROOF);
    certify(UNIQUE, backend)
        .edit("proof", text -> text.substring(0, text.length() / 2).replaceFirst("[^\n]*$", "0\n"))
        .isRejectedFor("does not follow");
    certify(UNIQUE, backend)
        .take("proof", certify(TWO_WAYS, backend))
        .isRejectedFor("does not follow");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {TWO_WAYS + "|cover|4", TWO_WAYS + "|sat4j|4", CROSS + "|sat4j|1"})
  void noForgeryMakesAPuzzleWithTwoSolutionsUnique(String design, String backend, int orbit)
      throws IOException {
    Consumer<List<String>> unblock =
        clauses -> clauses.subList(clauses.size() - orbit, clauses.size()).clear();
    assertThat(Soleproof.parse(design).count().count()).isEqualTo(2);
    certify(design, backend)
        .edit("certificate", text -> text.replace("multiple", "unique"))
        .isRejectedFor("does not go with");
    certify(design, backend)
        .edit(
            "certificate",
            text -> text.replace("multiple", "unique").replace("\"count\": 2", "\"count\": 1"))
        .isRejectedFor("its list comes to 2");
    certify(design, backend).claimUnique(orbit).isRejectedFor("and nothing else");
    certify(design, backend).claimUnique(orbit).editClauses(unblock).isRejectedFor(BAD_PROOF);
    certify(design, backend)
        .claimUnique(orbit)
        .editClauses(unblock.andThen(clauses -> clauses.add(0, "0")))
        .isRejectedFor("not this puzzle's formula");
    certify(design, backend)
        .claimUnique(orbit)
        .editClauses(unblock)
        .edit("proof", text -> "")
        .isRejectedFor(BAD_PROOF);
    certify(design, backend)
        .claimUnique(orbit)
        .editClauses(unblock)
        .take("proof", certify(UNIQUE, backend))
        .isRejectedFor(BAD_PROOF);
    certify(UNIQUE, backend)
        .take("puzzle", certify(design, backend))
        .isRejectedFor("breaks a rule|family");
    certify(design, backend)
        .claimUnique(orbit)
        .editJson(Manifest.FILE, root -> root.withObjectProperty("encoder").put("version", 0))
        .isRejectedFor("never been");
    certify(design, backend)
        .claimUnique(orbit)
        .edit("certificate", text -> text.replace("\"drat\"", "\"none\""))
        .isRejectedFor("needs one of");
  }

  @Test
  void noForgeryMakesOneSolutionTwo() throws IOException {
    certify(UNIQUE, "cover")
        .editJson(Manifest.SOLUTIONS_FILE, list -> ((ArrayNode) list).add(list.get(0)))
        .isRejectedFor("count as one");
  }

  @Test
  void namingAnOlderEncoderSkipsNoCheck() throws IOException {
    certify(TWO_WAYS, "cover")
        .claimUnique(4)
        .editClauses(clauses -> clauses.add(0, "0"))
        .editJson(Manifest.FILE, root -> root.withObjectProperty("encoder").put("version", 1))
        .isRejectedFor("not this puzzle's formula");
  }

  @Test
  void anAnswerMustGiveEveryUnknownAValue() throws IOException {
    String square = "{family: latin, size: 2, givens: \"1 .\\n. .\"}";
    certify(square, "sat4j")
        .editJson(
            Manifest.SOLUTIONS_FILE, list -> ((ArrayNode) list.get(0).get("variables")).remove(3))
        .isRejectedFor("one value for each");
  }

  @Test
  void aForeignProofIsRejectedEvenWhereAnyProofWouldDo() throws IOException {
    Forger trivial =
        certify("{family: galaxies, board: 1x1, white: [r1c1]}", "sat4j")
            .take("proof", certify(UNIQUE, "cover"));
    assertThat(Soleproof.verify(trivial.folder())).asString().contains("Rejected", "checksum");
  }

  @ParameterizedTest
  @ValueSource(strings = {"certificate", "puzzle", "solutions", "formula", "proof"})
  void aDamagedFileIsNamed(String prefix) throws IOException {
    Forger forger = certify(CROSS, "sat4j");
    for (String text : List.of("", "null", "[null]", "{}", "[{}]", "\u0000\u00ff", "p cnf 1")) {
      Files.writeString(forger.file(prefix), text);
      assertThat(Soleproof.verify(forger.folder()))
          .asString()
          .contains("Rejected", forger.file(prefix).getFileName().toString());
    }
  }

  @Test
  void theManifestNamesNoFileOutsideItsFolder() throws IOException {
    certify(CROSS, "sat4j")
        .edit("certificate", text -> text.replace("\"puzzle.yaml", "\"../c1/puzzle.yaml"))
        .isRejectedFor("not in its folder");
  }

  @Test
  void anEncoderThatThisReleaseLacksIsNeverAccepted() throws IOException {
    Forger old = certify(UNIQUE, "cover");
    int version = EncoderLedger.RELEASED.versionOf("packing");
    assertThat(old.verify(new EncoderLedger(Map.of("packing", version + 1), List.of())))
        .isInstanceOfSatisfying(
            Verification.Unknown.class,
            unknown -> assertThat(unknown.reason()).contains("this release lacks"));
    assertThat(
            certify(UNIQUE, "cover")
                .edit("puzzle", text -> text.replace("packing", "queens"))
                .edit("certificate", text -> text.replace("packing", "queens"))
                .verify(EncoderLedger.RELEASED))
        .asString()
        .contains("Unknown", "'queens' is not installed");
    old.editJson(
        Manifest.FILE, root -> root.withObjectProperty("encoder").put("version", version + 1));
    assertThatThrownBy(() -> old.verify(EncoderLedger.RELEASED))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("use a later Soleproof");
  }

  @Test
  void aSolutionThatTheSymmetryBreakingLeavesOutIsNotCountedAgain() throws IOException {
    String squares = "{family: latin, size: 3, relabel: false}";
    Forger plain =
        Forger.ofCount(squares, Options.defaults().withEncoding("plain"), scratch.resolve("plain"));
    certify(squares, "sat4j")
        .take("solutions", plain)
        .editJson(
            Manifest.FILE,
            root -> root.withObjectProperty("claim").put("count", 144).put("rawCount", 144))
        .isRejectedFor("symmetry breaking keeps");
  }
}
