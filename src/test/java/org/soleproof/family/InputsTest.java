package org.soleproof.family;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Soleproof;
import org.soleproof.document.Mapping;
import org.soleproof.document.TextDecoder;
import org.soleproof.document.Yaml;
import org.soleproof.document.YamlText;
import org.soleproof.result.BadInputException;

class InputsTest {
  private static final String LINK = "https://puzz.link/p?tentaisho/3/3/j2fk2e";

  private static List<String> outcomes(byte[] file) {
    return Soleproof.entries(new ByteArrayInputStream(file), "list")
        .map(
            entry -> {
              try {
                return entry.design().name();
              } catch (BadInputException e) {
                return e.getMessage();
              }
            })
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, 0", "UTF-16, 1", "x-UTF-16LE-BOM, 2", "windows-1252, 1"})
  void aFaultyLineLosesNoOther(String charset, int lineEnd) {
    String text =
        String.join(
            List.of("\n", "\r\n", "\r").get(lineEnd),
            "# Würfel: für",
            "1.3..6..9..2",
            LINK,
            "",
            "3x3:eBmb",
            "a\0b",
            LINK);
    assertThat(outcomes(text.getBytes(Charset.forName(charset))))
        .satisfiesExactly(
            outcome -> assertThat(outcome).startsWith("list, line 2: this is not a puzzle"),
            outcome -> assertThat(outcome).isEqualTo("list (line 3)"),
            outcome ->
                assertThat(outcome).startsWith("list, line 5:").contains("add --as galaxies"),
            outcome -> assertThat(outcome).startsWith("list, line 6: this is not text"),
            outcome -> assertThat(outcome).isEqualTo("list (line 7)"));
  }

  @Property(tries = 500, seed = "8")
  void anyTextInUtf8IsReadAsItIs(@ForAll String text) {
    byte[] bytes = text.getBytes(UTF_8);
    assertThat(TextDecoder.decode(bytes)).isEqualTo(new String(bytes, UTF_8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ö", "ç", "bös", "Größe", "éà", "3 × 2", "1……2", "São João", "a ~{b~}"})
  void aFewLettersAreNotTakenForAnotherScript(String text) {
    for (String charset : List.of("UTF-8", "windows-1252")) {
      assertThat(TextDecoder.decode(text.getBytes(Charset.forName(charset)))).isEqualTo(text);
    }
  }

  @Test
  void aListMayBeLongerThanAnyOtherFileButNotItsLines() {
    String text = (LINK + "\r\n").repeat(60_000) + "x".repeat(3 << 20) + "\n" + LINK;
    assertThat(outcomes(text.getBytes(UTF_8)))
        .hasSize(60_002)
        .endsWith(
            "list (line 60000)",
            "list, line 60001: this line is longer than the limit of 2 MiB",
            "list (line 60002)");
  }

  @Test
  void aLinkInADesignDoesNotMakeItAList() {
    assertThat(
            Soleproof.parse(
                    "source: |\n  " + LINK + "\nfamily: packing\nboard: 3x3x3\npieces: soma")
                .family())
        .isEqualTo("packing");
  }

  @Property(tries = 500, seed = "6")
  void anyNameSurvivesBeingWritten(@ForAll String text) {
    String name = "n" + text + "n";
    var file =
        Yaml.documents(TextDecoder.tidy("key: " + YamlText.scalar(name), "text"), "text")
            .get(0)
            .parse();
    assertThat(((Mapping) file).textAt("key")).contains(name);
  }
}
