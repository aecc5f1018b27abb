package org.soleproof.family.latin.format;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.soleproof.family.latin.rules.Latin;

/**
 * Finds the sentences of a free text that may say more than a puzzle does. A sentence passes only
 * if all of it is a {@link StockWordings stock wording} of what the puzzle has, so doubt raises the
 * alarm.
 */
final class RulesText {
  private static final Pattern BREAK = Pattern.compile("\\R|(?<=[.!])\\s+");
  private static final Pattern HEADING = Pattern.compile(":(?!\\d)|\\s[-–—]\\s");

  /** What carries no rule. Signs such as {@code >}, {@code =} and {@code ?} do, and stay. */
  private static final Pattern PUNCTUATION =
      Pattern.compile("['’]s\\b|^[\\s+*•]+|[\\s,.;:!()/&'’\"“”–—-]+");

  /** No stock wording is longer, and the patterns are spared a hostile text. */
  private static final int LONGEST_STOCK = 300;

  private static final int LONGEST_QUOTE = 70;

  private RulesText() {}

  static List<String> beyond(Latin latin, String text) {
    Pattern stock = StockWordings.of(latin);
    return BREAK
        .splitAsStream(text)
        .map(String::strip)
        .filter(sentence -> sentence.length() > LONGEST_STOCK || !isStock(sentence, stock))
        .toList();
  }

  private static boolean isStock(String sentence, Pattern stock) {
    return HEADING
        .splitAsStream(sentence)
        .map(RulesText::plain)
        .allMatch(part -> part.isEmpty() || stock.matcher(part + " ").matches());
  }

  /** A comma becomes "and", since "renban, cages" names two rules and "renban cages" a third. */
  private static String plain(String part) {
    String words =
        part.toLowerCase(Locale.ROOT)
            .replace('×', 'x')
            .replace('\u00a0', ' ')
            .replaceAll("[,&]|(?<!x)/", " and ");
    return PUNCTUATION
        .matcher(words)
        .replaceAll(" ")
        .replaceAll("\\b(the|an?)\\b", " ")
        .replaceAll(" +", " ")
        .replaceAll("\\band (?=and |or |i e |$)", "")
        .strip();
  }

  /** Enough of a sentence to know it by. */
  static String quoted(String sentence) {
    return "'"
        + (sentence.codePointCount(0, sentence.length()) <= LONGEST_QUOTE
            ? sentence
            : sentence.substring(0, sentence.offsetByCodePoints(0, LONGEST_QUOTE)).strip() + "...")
        + "'";
  }
}
