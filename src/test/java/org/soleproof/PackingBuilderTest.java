package org.soleproof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verification;

class PackingBuilderTest {
  @Test
  void namedSetsGiveThePublishedCounts() {
    assertThat(Soleproof.packing().board(20, 3).pieces("pentominoes").build().count().count())
        .isEqualTo(2);
    assertThat(Soleproof.packing().board(3, 3, 3).pieces("soma").build().count().count())
        .isEqualTo(240);
  }

  @Test
  void itIsTheDesignThatTheSameKeysGiveInAFile() {
    Design built =
        Soleproof.packing()
            .name("A: #1")
            .board(List.of("bw#", "##?"))
            .colours("b", "w")
            .piece("corner", List.of("b#", "#."))
            .piece("no", List.of("##"), 0, 2)
            .flip(false)
            .with("max-holes", "1")
            .build();
    Design typed =
        Soleproof.parse(
            """
            {family: packing, name: 'A: #1', board: "bw#\\n##?", colours: [b, w], flip: false, max-holes: 1,
             pieces: [{name: corner, shape: "b#\\n#."}, {name: no, shape: '##', count: 0-2}]}
            """);
    assertThat(built.export("design")).isEqualTo(typed.export("design"));
  }

  @Test
  void aBuiltPackingCanBeCertified(@TempDir Path folder) {
    Design trio =
        Soleproof.packing()
            .board(5, 5)
            .touch("none")
            .pieces("tetrominoes")
            .choose(3)
            .holes()
            .build();
    trio.check(Options.defaults().withCertificate(folder));
    assertThat(Soleproof.verify(folder)).isInstanceOf(Verification.Accepted.class);
  }

  @Test
  void aFaultNamesItsPieceAndRow() {
    PackingBuilder builder = Soleproof.packing().board(2, 2).piece("odd", List.of("##", "#%"));
    assertThatThrownBy(builder::build)
        .isInstanceOfSatisfying(
            BadInputException.class,
            fault -> {
              assertThat(fault.file()).contains("the piece odd");
              assertThat(fault.line()).hasValue(2);
            });
  }
}
