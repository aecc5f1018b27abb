package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Soleproof;
import org.soleproof.family.latin.fpuzzles.LzString;
import org.soleproof.family.latin.grid.Diagonals;

/** What is recognised in SudokuPad's drawings, on a 4x4 sudoku. */
class SudokuPadTest {
  private static final String GRID =
      "ce:[[,,,],[,,,],[,,,],[,,,]],re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";
  private static final String GREEN = "l:[{c:67f067,th:9.6,wp:[[0.5,0.5],[0.5,2.5]]}]";
  private static final String SOLUTION = "solution:'1234341221434321'";

  private static Design drawn(String drawings, String metadata) {
    return Soleproof.parse(
        "https://sudokupad.app/scl"
            + LzString.pack("{" + GRID + "," + drawings + ",metadata:{" + metadata + "}}"));
  }

  private static void assertMeans(Design design, String clues) {
    assertThat(RandomPuzzles.latin(design).clues())
        .containsExactlyInAnyOrderElementsOf(
            RandomPuzzles.latin(SudokuMakerTest.clued(clues)).clues());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ca:[{unique:t,ce:[[0,0],[0,1]],v:4}] | | killer 4 at R1C1 R1C2
      ca:[{ce:[[0,0],[1,2]],v:4}] | Digits in a cage sum to its clue. | sum 4 at R1C1 R2C3
      ca:[{ce:[[0,0],[1,2]],v:4}] | Killer cages. | killer 4 at R1C1 R2C3
      ca:[{ce:[[0,1]],style:'fpRowIndexer'}] | | row-indexer at R1C2
      u:[{c2:CFCFCF,ct:[0.5,0.5],r:t,w:0.85,h:0.85}],l:[{c:CFCFCF,th:21,wp:[[0.5,0.5],[0.5,2.5]]},{c:CFCFCF,th:21,wp:[[0.5,1.5],[1.5,1.5]]}] | | thermometer at R1C1-R1C3; thermometer at R1C2 R2C2
      u:[{c2:'#cccf',ct:[0.5,0.5],r:t,w:0.8,h:0.8}],l:[{c:'#cccf',th:19.2,wp:[[2.5,2.5],[0.5,0.5]]}] | Thermometers are slow. | slow-thermometer at R1C1 R2C2 R3C3
      u:[{c2:CFCFCF,ct:[0.5,0.5],r:t,w:0.7,h:0.7}],l:[{c:CFCFCF,th:16,wp:[[0.5,0.5],[1.5,1.5],[1.5,2.5]]}] | | odd at R1C1; palindrome at R1C1 R2C2 R2C3
      u:[{c2:'#0003',ct:[1.5,0.5],w:0.8,h:0.8}] | | even at R2C1
      a:[{c:a1a1a1,th:5,wp:[[0.5,0.9],[0.5,2.5]]}],o:[{c1:a1a1a1,c2:#F,ct:[0.5,0.5],r:t,w:0.83,h:0.83}] | | arrow at R1C2 R1C3 from R1C1
      a:[{c:a1a1a1,th:3,wp:[[1.9,0.5],[3.5,0.5],[3.5,3.5]]}],o:[{c1:a1a1a1,c2:#F,ct:[1,0.5],r:t,w:1.82,h:0.82,angle:90}] | | arrow at R3C1 R4C1-R4C4 from R1C1 R2C1
      l:[{c:CFCFCF,th:2,wp:[[0.5,0.9],[0.5,1.5],[0.5,2.1]]}],o:[{c1:CFCFCF,c2:#F,ct:[0.5,0.5],r:t,w:0.8,h:0.8},{c1:CFCFCF,c2:#F,ct:[0.5,2.5],r:t,w:0.8,h:0.8}] | | between at R1C1-R1C3
      l:[{c:aaaaaa,th:3.2,wp:[[0.5,0.5],[0.5,3.5]]}],o:[{c1:aaaaaa,c2:#F,ct:[0.5,0.5],r:t,w:0.82,h:0.82},{c1:aaaaaa,c2:#F,ct:[0.5,3.5],r:t,w:0.82,h:0.82}] | Double arrows. | double-arrow at R1C1-R1C4
      l:[{c:aabeef,th:6.4,wp:[[0.5,0.5],[0.5,2.5]]}],o:[{c1:0000ff,ct:[0.5,0.5],angle:45,w:0.6,h:0.6},{c1:0000ff,ct:[0.5,2.5],angle:45,w:0.6,h:0.6}] | | lockout at R1C1-R1C3
      o:[{c1:#0,c2:#F,ct:[0.5,1],r:t,w:0.3,h:0.3},{c2:#0,ct:[1,2.5],r:t,w:0.33,h:0.33,te:3},{c2:#F,ct:[3.5,1],r:t,w:0.35,h:0.35,te:'V'}] | | difference at R1C1 R1C2; ratio 3 at R1C3 R2C3; xv V at R4C1 R4C2
      o:[{c1:#0,c2:#F,ct:[1,2],r:t,w:0.7,h:0.7,te:'1\u20092'}] | | quadruple 1 2 at R1C2 R1C3 R2C2 R2C3
      o:[{c1:#0,c2:#F,ct:[1,2],r:t,w:0.62,h:0.62},{ct:[1,1.915],te:1},{ct:[1,2.085],te:2}] | | quadruple 1 2 at R1C2 R1C3 R2C2 R2C3
      u:[{c2:'#ccc',ct:[0.5,0.5],w:1,h:1}],l:[{c:#0,th:1,wp:[[0.6,0.94],[0.5,0.89],[0.4,0.94]]},{c:#0,th:1,wp:[[0.94,0.6],[0.89,0.5],[0.94,0.4]]}] | | minimum at R1C1
      u:[{c2:'#ccc',ct:[0.5,0.5],w:1,h:1}],l:[{c:#0,th:1,wp:[[0.62,0.89],[0.5,0.94],[0.38,0.89]]},{c:#0,th:1,wp:[[0.89,0.62],[0.94,0.5],[0.89,0.38]]}] | | maximum at R1C1
      a:[{c:#0,th:2,wp:[[-0.2,1.8],[-0.02,1.98]]}],o:[{ct:[-0.5,1.5],te:5}] | | little-killer 5 at R1C3 R2C4
      o:[{c1:#F,c2:#F,ct:[0.5,-0.5],w:0.25,h:0.25,te:0}] | | sandwich 0 at R1C0
      o:[{ct:[4.5,1.5],w:1,h:1,te:3}] | Clues outside count skyscrapers. | skyscraper 3 at R5C2
      l:[{c:67f067,th:9.6,wp:[[0.5,0.5],[0.5,2.5]]},{c:f067f0,th:9.6,wp:[[2.5,0.5],[3.5,1.5]]}] | Green lines are renbans. Digits on a pink line differ by at least 2. | renban at R1C1-R1C3; whispers 2 at R3C1 R4C2
      l:[{c:67f067,th:9.6,wp:[[0.5,0.5],[0.5,2.5]]},{c:f067f0,th:9.6,wp:[[2.5,0.5],[3.5,1.5]]}] | Renbans and German whispers. | whispers 2 at R1C1-R1C3; renban at R3C1 R4C2
      l:[] | Cells separated by a knight\\'s move cannot contain the same digit. | antiknight
      """)
  void aStandardDrawingIsReadAndSaid(String drawings, @Nullable String rules, String clues) {
    Design design = drawn(drawings, rules == null ? "" : "rules:'" + rules + "'");
    assertMeans(design, clues);
    assertThat(design.ignored()).noneMatch(item -> item.startsWith("drawings"));
    assertThat(design.warnings())
        .singleElement()
        .asString()
        .contains("no stored solution", clues.split(" ", 0)[0]);
  }

  @Test
  void aColourAloneMeansNothing() {
    Design design =
        drawn(
            GREEN + ",u:[{c2:ff0000,ct:[1.5,1.5],r:t,w:0.5,h:0.5}],ca:[{ce:[[3,3]],v:3}]",
            SOLUTION);
    assertThat(design.count().count()).isEqualTo(288);
    assertThat(design.ignored()).containsExactly("drawings (cages, green lines, red circles)");
    assertThat(drawn(GREEN, "rules:'Red lines are renbans.'").ignored())
        .contains("drawings (green lines)");
  }

  @Test
  void theStoredSolutionDropsAReadingOrChoosesOne() {
    Design broken = drawn(GREEN, SOLUTION + ",rules:'German whispers.'");
    assertThat(broken.count().count()).isEqualTo(288);
    assertThat(broken.ignored())
        .contains("green lines, which the stored solution breaks if read as whispers 2");
    String either = "rules:'A green line is a renban or a palindrome.'";
    assertMeans(drawn(GREEN, SOLUTION + "," + either), "renban at R1C1-R1C3");
    assertThat(drawn(GREEN, either).ignored()).contains("drawings (green lines)");
    Design cage = drawn("ca:[{unique:t,ce:[[0,0],[1,3]],v:7}]", SOLUTION);
    assertMeans(cage, "killer at R1C1 R2C4");
    assertThat(cage.ignored()).singleElement().asString().contains("stored solution breaks");
  }

  @Test
  void aRuleAboutUnmarkedPairsNeedsAllMarksToBeRead() {
    assertMeans(drawn("global:['antixv','antiking']", ""), "negative-xv; antiking");
    assertThat(
            drawn("global:['nonconsecutive'],o:[{c2:00ff00,ct:[0.5,1],r:t,w:0.3,h:0.3}]", "")
                .ignored())
        .containsExactly("the rule 'nonconsecutive'", "drawings (green circles)");
  }

  @Test
  void hiddenCagesAreHousesAndNoGuess() {
    Design design =
        drawn(
            "ca:[{unique:t,hidden:t,ce:[[0,0],[1,1],[2,2],[3,3]]},{unique:t,hidden:t,ce:[[0,2],[1,1]]}],l:[{c:#0,th:1,wp:[[0.01,0.01],[3.99,3.99]]}],"
                + "u:[{c2:'#0003',ct:[0.5,2.5],w:0.8,h:0.8},{c2:'#0003',ct:[1.5,1.5],w:0.8,h:0.8}]",
            "");
    assertMeans(design, "extra-region at R1C3 R2C2");
    assertThat(RandomPuzzles.latin(design).grid().diagonals()).isEqualTo(Diagonals.FALLING);
    assertThat(design.ignored()).isEmpty();
    assertThat(design.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "scl%s",
        "ctc%s",
        "https://app.crackingthecryptic.com/sudoku/scl%s?setting-nogrid=1",
        "https://beta.sudokupad.app/?puzzleid=scl%s",
        "plain"
      })
  void theGridLiesWithinItsMargin(String form) {
    String json =
        """
        {"cells":[[{},{"value":2},null],[{},{},{}],[{},{},{}]],"regions":[[[1,1],[1,2]],[[2,1],[2,2]]],
         "cages":[{"value":"title: Old"},{"value":"author: O'Neil"},{"value":"rules: Skyscrapers."}],
         "metaData":{"title":"New","solution":"....12.21"}}""";
    Design design =
        Soleproof.parse(
            form.equals("plain")
                ? json
                : form.replace("%s", LzString.pack(json).replace("+", "%2B")));
    assertThat(SudokuMakerTest.solutions(design)).containsExactly(List.of("1 2", "2 1"));
    assertThat(design.name()).isEqualTo("New");
    assertThat(design.author()).contains("O'Neil");
    assertThat(design.warnings().toString())
        .contains("true of the stored solution: numbers outside as skyscraper");
  }

  @Test
  void theClassicFormHasGivensAndFlags() {
    String givens = "scfADCQTDPL1I6i8B2TvAS6H8g2G9PSCNTFBN";
    assertThat(Soleproof.parse(givens).export("line")).startsWith("..3.2.6..9..3.5..1");
    Design design = Soleproof.parse("https://sudokupad.app/scf1*xwtTwo%20**%20stars*aMe");
    assertThat(design.name()).isEqualTo("Two * stars");
    assertThat(design.export("design"))
        .contains("author: Me", "diagonals: main", "extra-region at R6C6 R6C7 R6C8 R7C6");
    assertThatThrownBy(() -> Soleproof.parse(givens + "*k")).hasMessageContaining("'k' is unknown");
    assertThatThrownBy(() -> Soleproof.parse("https://sudokupad.app/scf53ivj39"))
        .hasMessageContaining("short id");
  }

  @Test
  void aTextThatGivesADrawingAnotherRuleKeepsItUnread() {
    Design design =
        drawn(
            "o:[{ct:[0.5,1],te:'V'},{c1:#0,c2:#F,ct:[0.5,1],r:t,w:0.3,h:0.3}]",
            "rules:'Cells joined by a V sum to 5 or 7.'");
    assertThat(design.count().count()).isEqualTo(288);
    assertThat(design.ignored()).contains("drawings (X and V, black circles)");
    String dot = "o:[{c1:#0,c2:#F,ct:[0.5,1],r:t,w:0.3,h:0.3}]";
    assertMeans(drawn(dot, "rules:'All dots are given.'"), "difference at R1C1 R1C2");
    assertMeans(
        drawn(dot, "rules:'Kropki. All dots are given.'"),
        "difference at R1C1 R1C2; nonconsecutive; negative-ratio");
  }
}
