package org.soleproof.family.configuration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Inner;
import org.soleproof.Soleproof;
import org.soleproof.document.Place;
import org.soleproof.family.Advisable;
import org.soleproof.family.Drawable;
import org.soleproof.page.Svg;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

class ConfigurationReadingTest {
  private static final String PATH = "words: [AB, BC, CD]\nlines: [[a, b], [b, c]]\n";

  private static Design parse(String keys) {
    return Soleproof.parse("family: configuration\n" + keys.replace("\\n", "\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "words: AB BC CD\nlines: |\n  a b\n  b, c\nfixed: {A: ab}\ngame: First Line",
        """
        Words: AB, BC, CD
        lines: [a b, b c]
        Rule: HIT
        fixed: [[a, AB]]
        game: {Win: first_line, draw: Draw}
        """
      })
  void waysOfTypingMakeNoDifference(String typed) {
    assertThat(parse(typed).export("design"))
        .isEqualTo(parse(PATH + "fixed: {a: AB}\ngame: {win: first-line}").export("design"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "words: [AB, ab] | listed twice",
        "words: [AB] | two or more",
        "words: [AB CD, EF] | not one word",
        "words: [AB, [1, red]] | all plain words or all lists",
        "words: [[1, red], [2]] | the first has 2",
        "words: [AB, BC]\\nlines: [[a, b, c]] | only 2 words",
        "words: [AB, BC]\\nlines: [[a, a]] | twice on one line",
        "words: [AB, BC]\\nlines: [a, b] | each line is a list",
        "words: [AB, BC]\\ndiagram: papus | did you mean 'pappus'",
        "words: [AB, BC]\\ndiagram: fano\\ngraph6: A_ | keep one",
        "words: [AB, BC]\\nrule: keepawy | did you mean 'keepaway'",
        "words: [AB, BC]\\nfixed: {n1: XY} | not one of the words",
        "words: [AB, BC]\\nfixed: {n3: AB} | there is no node 'n3'",
        "words: [AB, BC]\\nfixed: {n1: AB, n2: AB} | fixed twice",
        "words: [AB, BC]\\ngame: {win: first-line, tokens: 0} | 1 or more",
        "words: [AB, BC]\\ngame: {win: first-line, token: 2} | did you mean 'tokens'"
      })
  void aFaultIsNamedWithItsLine(String keys, String cause) {
    assertThatThrownBy(() -> parse(keys))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(", line ", cause);
  }

  @Test
  void featuresAreComparedPlaceByPlace() {
    assertThat(parse("words: [[1, 2], [2, 1]]\nlines: [[a, b]]\nrule: keepaway").check())
        .isInstanceOf(Verdict.Unique.class);
    assertThat(parse("words: [[1, 2], [1, 3]]\nlines: [[a, b]]\nrule: keepaway").check())
        .isInstanceOf(Verdict.None.class);
  }

  @Test
  void anAccentIsOneLetterHoweverItIsEncoded() {
    assertThat(parse("words: [\u00e9t, E\u0301S]\nlines: [[a, b]]").check())
        .isInstanceOf(Verdict.Unique.class);
    assertThat(parse("words: [ET, E\u0301S]\nlines: [[a, b]]").check())
        .isInstanceOf(Verdict.None.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a: AB\nb: BC\nc: CD",
        "c=cd, B=bc, a=ab # mine",
        "ab bc cd",
        "a  b  c\nAB* BC CD*",
        "{\"a\":\"AB\",\"b\":\"BC\",\"c\":\"CD\"}",
        "- a -> AB\n- b -> BC\n- c -> CD"
      })
  void aClaimedSolutionIsRead(String typed) {
    assertThat(
            parse(PATH)
                .unwrap(Advisable.class)
                .orElseThrow()
                .readSolution(typed.lines().toList(), new Place("typed", 1))
                .nodes())
        .isEqualTo(Map.of("a", "AB", "b", "BC", "c", "CD"));
  }

  @ParameterizedTest
  @CsvSource({
    "a: XY, neither a node nor a word",
    "AB BC, has no node",
    "a AB a BC, given twice",
    "a AB b, no word follows"
  })
  void aClaimThatCannotBeReadIsRefused(String typed, String cause) {
    assertThatThrownBy(() -> parse(PATH).readSolution(typed))
        .hasMessageContainingAll("line 1", cause);
  }

  @Test
  void drawingsHaveASpotForEachNodeAndHideTheAnswer() {
    Design design = parse("words: [A<b>, BC, CD]\nlines: [[a, b], [b, c]]\nfixed: {c: CD}");
    Drawable puzzle = design.unwrap(Drawable.class).orElseThrow();
    Solution only = design.check().solutions().get(0);
    assertThat(puzzle.drawPuzzle().spots())
        .containsOnlyKeys("a", "b", "c")
        .isEqualTo(Inner.of(design).puzzle().read(only).draw().spots());
    assertThat(Svg.of(puzzle.drawPuzzle(), "")).contains(">CD<").doesNotContain(">BC<", "<b>");
    assertThat(Svg.of(Inner.of(design).puzzle().read(only).draw(), ""))
        .contains(">CD<", ">BC<")
        .doesNotContain("<b>");
    assertThat(puzzle.rules()).contains("The words on each line all share a letter.");
  }
}
