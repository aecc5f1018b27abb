package org.soleproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Soleproof;
import org.xml.sax.InputSource;

/** Text that is no puzzle, and characters that no file may hold. */
class StrayTextTest {
  private static final String NAME = "\"a\\uFFFE\\uFFFF\\uD800b\\uDC00\\x01\\x0B \\U0001F9E9\"";
  private static final String DESIGN =
      "family: packing\nname: "
          + NAME
          + "\nsource: "
          + NAME
          + "\nboard: 2x1\npieces: [{name: "
          + NAME
          + ", shape: '##'}]\n";
  private static final String SHOWN = "a<U+FFFE><U+FFFF><U+D800>b<U+DC00><U+0001><U+000B> 🧩";
  private static final String SUDOKU = "1" + ".".repeat(80) + "\n";

  @ParameterizedTest
  @ValueSource(strings = {"svg", "svg-answer", "xmpuzzle", "cut"})
  void xmlStaysWellFormed(String format) throws Exception {
    Outcome outcome = Outcome.run(DESIGN, false, "export", "-", "--to", format);
    var xml =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(outcome.out())));
    assertThat(xml.getDocumentElement().getTextContent()).contains(SHOWN);
  }

  @Test
  void pagesTablesAndDesignsCanBeWritten(@TempDir Path folder) throws IOException {
    Path book = folder.resolve("book.html");
    Outcome outcome =
        Outcome.run(DESIGN + "---\n" + DESIGN, false, "report", "-", "-o", book.toString());
    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(Files.readString(book)).contains("&lt;U+FFFE&gt;", "🧩");
    assertThat(Files.readString(folder.resolve("book.csv"))).contains("<U+D800>", "🧩");
    String saved = new String(Soleproof.parse(DESIGN).export("design").getBytes(UTF_8), UTF_8);
    assertThat(Soleproof.parse(saved).name()).isEqualTo(Soleproof.parse(DESIGN).name());
  }

  @Test
  void aTextThatIsNoPuzzleGetsOneMessage() {
    String code = "module box() {\n  cube([1, 2, 3]);\n}\nbox();\n";
    for (String lure :
        List.of(
            "",
            "//" + "*".repeat(70),
            "-".repeat(81),
            "// " + "-".repeat(64) + " parts",
            "https://example.org/box",
            "12:30",
            "---\nmore\n---")) {
      Outcome outcome = Outcome.run(lure + "\n" + code + lure + "\n" + code, false, "check", "-");
      assertThat(outcome.status()).as(lure).isEqualTo(2);
      assertThat(outcome.err().lines()).as(lure).hasSize(1);
      assertThat(outcome.out()).as(lure).isEmpty();
    }
  }

  @Test
  void aListKeepsAMessageForEachBadLineHoweverManyThereAre() {
    Outcome late =
        Outcome.run(
            "https://example.org/x\n" + (SUDOKU.substring(0, 40) + "\n").repeat(24) + SUDOKU,
            false,
            "check",
            "-");
    assertThat(late.err().lines()).hasSize(25);
    assertThat(late.out()).contains("(line 26): NOT UNIQUE");
    assertThat(Outcome.run(SUDOKU.substring(1).repeat(3), false, "check", "-").err().lines())
        .hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "packing\nboard: 1x1\npieces: [{shape: '#'}]",
        "latin\nsize: 2",
        "galaxies\nboard: 1x1\nwhite: [r1c1]",
        "configuration\nwords: [AB, BC, CA]"
      })
  void aFormatWithNoWriterIsNotWrittenAsADesign(String keys) {
    assertThatThrownBy(() -> Soleproof.parse("family: " + keys).export("graph6"))
        .hasMessageContaining("design cannot be written as 'graph6'");
  }
}
