package org.soleproof.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Soleproof;
import org.soleproof.family.DesignFile;
import org.soleproof.result.BadInputException;

/** Links and IDs, wherever they stand in a text. */
class PastedLinksTest {
  private static final String GALAXY = "https://puzz.link/p?tentaisho/3/3/j2fk2e";
  private static final String SUDOKU = "https://puzz.link/p?sudoku/4/4/1l34l1";
  private static final String TATHAM = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/";
  private static final String PACKED =
      "N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTQA3AQwBsBXOJVNCSmAOwQBcNGiAuskIVR5ISPJTiEsnJA0GTAEws2nHnxiiBQkAGsItWjAwBjamiaEQZmMbD4QAJQDMAYQCMIVG/fKQPUVGBBBXEEFUbgALUwBbAHs4mG5TfFBaCA4YR3gCF08vHwL/YudC8N1IkGwIADM60047dNt7Wly8F2Ui3w9vAUEiIA=";
  private static final String FPUZZLES = "https://www.f-puzzles.com/?load=" + PACKED;
  private static final String DIGITS =
      "000000020300680000008302400700000690051000700400010000007028050083106000000000180";
  private static final List<String> LINKS =
      List.of(
          GALAXY,
          FPUZZLES,
          "https://puzz.link/p?slither/2/1/3.",
          "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape~4x4.~R1C4_4.Cage~3~R3C1~R3C2",
          TATHAM + "towers.html#4://2//////2/2/1/////,e2h2a",
          TATHAM + "unequal.html#4:0,0,0,0L,0D,0L,0,0U,0,0,0,0,0,0,0,0,",
          "https://www.sudokuwiki.org/sudoku.htm?bd=" + DIGITS.replace('0', '.'));

  private static String escaped(String link) {
    return URLEncoder.encode(link, UTF_8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@.",
        "Try @, it is fun!",
        "Puzzle #1: @",
        "(see @)",
        "(@).",
        "[Monday](@)",
        "[@](@)",
        "[puzz.link/p?tent…](@)",
        "- **@**",
        "_@_",
        "~~@~~",
        "`@`",
        "> @",
        "1. <@>",
        "“@”",
        "<a href=\"@\">@</a>",
        "[url=@]here[/url]",
        "[url]@[/url]",
        "<@|@>",
        "||@||",
        "'@';",
        "name,link,grade\nMonday,@,easy",
        "7;\"@\";hard",
        "| a | b |\n|---|---|\n| 1 | @ |",
        "これ→@。どうぞ",
        "Hi,\n\nhere it is:\n@\n\nThanks, Ann",
        "[\"@\"]",
        "{\"url\": \"@\"}",
        "@ from https://example.org/blog",
        "Video: https://youtu.be/abc\nPlay: @",
        "source: @",
        "https://web.archive.org/web/2020/@",
        "https://puzz.link/p?@",
        "https://href.li/?@",
        "https://www.google.com/url?q=^&sa=D",
        "https://l.facebook.com/l.php?u=^&amp;h=AT0.",
        "^",
        "# Family: easy\n@  # the first"
      })
  void everyKindOfLinkIsFoundOnce(String text) {
    for (String link : LINKS) {
      assertThat(Pasted.puzzles(text.replace("@", link).replace("^", escaped(link))))
          .as(link)
          .isEqualTo(Pasted.puzzles(link))
          .hasSize(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "\t", ",", ";", ", ", " | ", " and ", "\",\"", "','", ""})
  void noLinkOfALineIsLost(String between) {
    List<String> links = List.of(SUDOKU, FPUZZLES, GALAXY);
    assertThat(Pasted.puzzles(String.join(between, links)))
        .isEqualTo(Pasted.puzzles(String.join("\n", links)))
        .hasSize(3);
  }

  static Stream<Arguments> forms() {
    String saved =
        """
        SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
        VERSION :1:1
        GAME    :%d:%s
        PARAMS  :3:9x9
        CPARAMS :%d:%s
        DESC    :%d:%s
        NSTATES :1:2
        MOVE    :6:R1,1,2
        """;
    return Stream.of(
        arguments("https://puzz.link/p?type=player&a=b&tentaisho/3/3/j2fk2e", GALAXY),
        arguments("HTTPS://PUZZ.LINK/P?tentaisho/3/3/j2fk2e", GALAXY),
        arguments("at pzprxs.vercel.app/p?tentaisho/3/3/j2fk2e", GALAXY),
        arguments("http://pzv.jp/?tentaisho/3/3/j2fk2e", GALAXY),
        arguments("https://puzz.link/p?tentaisho\\_edit/3/3/j2fk2e", GALAXY),
        arguments("https://puzz.link/p?tentaisho/3/3/j2\nfk2e\nbye", GALAXY),
        arguments("https://a.org/?u=" + escaped("https://b.org/?u=" + escaped(FPUZZLES)), FPUZZLES),
        arguments("f-puzzles.com/?load=" + PACKED, FPUZZLES),
        arguments("Data: fpuzzles" + PACKED, FPUZZLES),
        arguments(FPUZZLES.replaceAll("(.{70})", "$1\n> "), FPUZZLES),
        arguments("https://sudoku.coach/en/solver/" + DIGITS + "?x=1", DIGITS),
        arguments("https://sudokupad.app/" + DIGITS, DIGITS),
        arguments(DIGITS + ",https://example.org/p?id=4", DIGITS),
        arguments("At 10:30 I made 3x3:eBmb.", GALAXY),
        arguments("3x3:eBmb\t3x3:eBmb", GALAXY + "\n" + GALAXY),
        arguments(
            "https://puzz.link/p?type=editor&pzprv3/tentaisho/3/3/....1/.2.../...../....1/.1.../0%200%20/",
            GALAXY),
        arguments(
            "https://puzz.link/p?pzprv3/sudoku/4/1%20.%20.%20.%20/.%20.%20.%203%20/4%20.%20.%20.%20/.%20.%20.%201%20/",
            SUDOKU),
        arguments(
            "pzprv3\nsudoku\n4\n1 . . . \n. . . 3 \n4 . . . \n. . . 1 \n" + ". 2 . . \n".repeat(4),
            SUDOKU),
        arguments(
            "pzprv3/tentaisho/1/1/1/0 /\n".repeat(2), "puzz.link/p?tentaisho/1/1/e\n".repeat(2)),
        arguments(saved.formatted(8, "Galaxies", 5, "3x3dn", 4, "eBmb"), GALAXY),
        arguments(
            saved.formatted(4, "Solo", 5, "2x2db", 7, "1f3_4f1").repeat(2),
            (SUDOKU + "\n").repeat(2)),
        arguments(
            TATHAM + "solo.html#4x1:b2b2d3b4b,ba_a_b_a_aad",
            TATHAM + "solo.html#4j:b2b2d3b4b,ba_a_b_a_aad"),
        // Keen writes z for 25 open edges, but reads y so.
        arguments(TATHAM + "keen.html#5:yo,a75", TATHAM + "keen.html#5:zo,a75"));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void otherFormsGiveTheSamePuzzles(String text, String plain) {
    assertThat(Pasted.puzzles(text)).isEqualTo(Pasted.puzzles(plain));
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        arguments(
            "Play https://swaroopg92.github.io/penpa-edit/#m=solve&p=tVRt+/0=",
            "Penpa+ links cannot be read"),
        arguments(
            "https://sudokupad.app/blobz/centipede?setting=1",
            "at https://sudokupad.app/api/puzzle/blobz/centipede to a file"),
        arguments("See app.crackingthecryptic.com/sudoku/qs53ivj39n.", "/api/puzzle/qs53ivj39n to"),
        arguments(GALAXY + " https://tinyurl.com/abc", "short link of tinyurl.com"),
        arguments(
            "Look at https://example.org/abc", "holds no puzzle in a format that can be read"),
        arguments("https://puzz.link/p?nosuch/9/9/" + DIGITS, "type 'nosuch'"),
        arguments("pzprv3\nnosuch\n4\n4\n" + ". 2 . . \n".repeat(4), "of the type 'nosuch'"),
        arguments("https://puzz.link/p?sudoku/4/4/1l34l.", "R4C4 holds a question mark"),
        arguments(TATHAM + "towers.html#4://2//////2/2/1/////,e2h", "givens"),
        arguments(
            "https://www.sudokuwiki.org/sudoku.htm?bd=" + DIGITS.substring(1), "80 characters"),
        arguments(
            "SAVEFILE:41:Simon Tatham's Portable\nGAME    :4:Solo\nCPARAMS :3:2x2\nDESC    :7:1f",
            "line DESC"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void whatCannotBeReadIsToldTruthfully(String text, String message) {
    assertThatThrownBy(() -> Pasted.designs(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {SUDOKU, GALAXY, "https://puzz.link/p?slither/3/3/c.gd2"})
  void aLinkThatLacksAnyOfItsEndGetsAWarning(String link) {
    assertThat(Soleproof.parse(link + "!").warnings()).isEmpty();
    for (int end = link.lastIndexOf('/') + 1; end < link.length(); end++) {
      assertThat(Soleproof.parse(link.substring(0, end)).warnings())
          .singleElement()
          .asString()
          .contains("cut short");
    }
  }

  @Test
  void textThatMayBeARuleIsToldAndSurvivesInTheSource() {
    String text =
        "Anti-knight:\n" + SUDOKU + "\n" + DIGITS + " " + SUDOKU + "\nEasy\n" + SUDOKU + " by Ann";
    List<DesignFile> files =
        Inputs.read(text.getBytes(UTF_8), "my").map(entry -> entry.source().read("again")).toList();
    assertThat(files).map(file -> file.ignored().size()).containsExactly(1, 1, 1, 0);
    assertThat(Soleproof.parse("Killer, normal sudoku rules: " + FPUZZLES).ignored()).isEmpty();
    assertThat(Soleproof.parse(GALAXY + "\nAreas must be odd.").ignored())
        .containsExactly("the text 'Areas must be odd.'");
    assertThat(Soleproof.parse("https://www.sudokuwiki.org/sudokux.aspx?bd=" + DIGITS).ignored())
        .hasSize(1);
    assertThat(Soleproof.parse("Hello\nagain\n" + GALAXY).warnings())
        .singleElement()
        .asString()
        .contains("line 1", "'Hello'", "1 more line");
  }

  @ParameterizedTest
  @ValueSource(strings = {"~", "-", "_", "$", "=", "/", "+"})
  void aLinkKeepsTheEndsThatMayBeItsOwn(String end) {
    String link = "https://example.org/?q=.A~b_1" + end;
    for (String text : List.of("see @ now", "(@)", "_@_", "~~@~~", "*@*.", "[a](@)")) {
      assertThat(new LinkFinder(text.replace("@", link), any -> false).links())
          .map(found -> found.forms().get(0))
          .containsExactly(link);
    }
  }
}
