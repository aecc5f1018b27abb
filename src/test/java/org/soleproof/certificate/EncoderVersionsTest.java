package org.soleproof.certificate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.cnf.Dimacs;
import org.soleproof.cnf.Formula;
import org.soleproof.family.Puzzle;
import org.soleproof.model.Model;
import org.soleproof.result.Verification;

/**
 * Stored certificates must go on verifying, so no formula may change while its encoder's version
 * stays.
 */
class EncoderVersionsTest {
  private static final Path RECORD = Path.of("src/test/resources/encoders.txt");
  private static final Path CURRENT = Path.of("target/encoders.txt");

  @Test
  void aFormulaChangesOnlyWithItsEncodersVersion() throws IOException {
    List<String> recorded = Files.readAllLines(RECORD);
    List<String> current = new ArrayList<>();
    for (String name : recorded.stream().map(line -> line.split(" ", -1)[0]).distinct().toList()) {
      Design design = Soleproof.load(Path.of("instances", name + ".yaml"));
      for (String encoding : design.encodings()) {
        current.add(
            String.join(
                " ",
                name,
                encoding,
                "" + EncoderLedger.RELEASED.versionOf(design.family()),
                fingerprint(design, encoding)));
      }
    }
    Files.write(CURRENT, current);
    assertThat(current)
        .as(
            "If a formula has changed, raise its family's version in EncoderLedger. Then copy %s to %s",
            CURRENT, RECORD)
        .isEqualTo(recorded);
  }

  private static String fingerprint(Design design, String encoding) throws IOException {
    Model model =
        design
            .unwrap(Puzzle.class)
            .orElseThrow()
            .encode(encoding, design.symmetry(Options.defaults()))
            .model();
    var text = new StringBuilder(model.symmetries().toString());
    Dimacs.write(Formula.clauses(model, List.of()), text);
    return Folder.sha256(new ByteArrayInputStream(text.toString().getBytes(UTF_8)))
        .substring(0, 16);
  }

  /** These were written by the first release, and must never be remade. */
  @ParameterizedTest
  @ValueSource(strings = {"drup", "lrat", "tree", "twins-paired-otherwise"})
  void certificatesOfTheFirstFormatAreAccepted(String name) {
    assertThat(Soleproof.verify(Path.of("src/test/resources/certificates", name)))
        .isInstanceOf(Verification.Accepted.class);
  }

  /** These too are the first release's, and their claims are false. */
  @ParameterizedTest
  @CsvSource({
    "twins-counted-twice, its list comes to 1.*by their order",
    "twins-shown-as-two, its list comes to 1.*by their order",
    "mark-overlooked, not this puzzle's formula.*all-given"
  })
  void aCertificateThatRestsOnACorrectedFaultIsRejected(String name, String reason) {
    assertThat(Soleproof.verify(Path.of("src/test/resources/certificates", name)))
        .isInstanceOfSatisfying(
            Verification.Rejected.class,
            rejected -> assertThat(rejected.reason()).containsPattern(reason));
  }
}
