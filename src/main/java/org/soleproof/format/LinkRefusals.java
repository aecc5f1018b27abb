package org.soleproof.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says why a link that no format recognises cannot be read, and what to do instead. */
final class LinkRefusals {
  static final String UNKNOWN =
      "this link holds no puzzle in a format that can be read. Links are never opened; if its page"
          + " shows a puzzle or a link to one, copy that";

  private static final Pattern SUDOKUPAD =
      Pattern.compile(
          "https?://(?:(?:\\w+\\.)?sudokupad\\.app|sudokupad\\.svencodes\\.com"
              + "|(?:app|test)\\.crackingthecryptic\\.com|cracking-the-cryptic\\.web\\.app)"
              + "/(?:[^?]*\\?(?:[^#]*&)?puzzleid=|(?:api/)?(?:sudoku|puzzle)/)?([^?&#,;]+).*");
  private static final Pattern SHORTENER =
      Pattern.compile(
          "https?://(?:www\\.)?(tinyurl\\.com|bit\\.ly|t\\.co|goo\\.gl|is\\.gd|git\\.io|tiny\\.cc"
              + "|ow\\.ly|rb\\.gy|cutt\\.ly|shorturl\\.at|t\\.ly|x\\.gd)/.+");
  private static final int LONGEST_SHORT_ID = 60;

  private LinkRefusals() {}

  /** The cause, if the link is of a kind that is known to lead to puzzles. */
  static Optional<String> of(String link) {
    Optional<String> type = PuzzLink.typeOf(link);
    if (type.isPresent()) {
      return Optional.of(
          PuzzLink.fileIn(link)
              .map(PzprFile::refusal)
              .orElse("puzz.link's puzzle type '" + type.get() + "' cannot be read"));
    }
    if (link.contains("/penpa") && link.contains("p=")) {
      return Optional.of(
          "Penpa+ links cannot be read: they hold a drawing, and do not state the rules. Enter the"
              + " puzzle in a design file, or export it from a program that knows its rules");
    }
    Matcher pad = SUDOKUPAD.matcher(link);
    if (pad.matches()) {
      return Optional.of(
          pad.group(1).length() > LONGEST_SHORT_ID
              ? "this SudokuPad link holds its puzzle in a form that cannot be read"
              : "this SudokuPad link holds only a short id, and links are never opened. Save the"
                  + " text at https://sudokupad.app/api/puzzle/"
                  + pad.group(1)
                  + " to a file, and give that file instead");
    }
    if (link.contains("f-puzzles.com/?id=")) {
      return Optional.of(
          "this short link holds only an id, and links are never opened. Open it in f-puzzles, and"
              + " export the full link, which has ?load=");
    }
    Matcher shortener = SHORTENER.matcher(link);
    return shortener.matches()
        ? Optional.of(
            "this short link of "
                + shortener.group(1)
                + " holds no puzzle, and links are never opened. Open it in a browser, and copy"
                + " the address that it leads to")
        : Optional.empty();
  }
}
