package org.soleproof.family.latin.clue.general;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.grid.Symbols;

/**
 * A regular expression on a line of symbols, each of which is one character. The numbers from 10
 * are the letters from A.
 *
 * @param text in the syntax that {@link java.util.regex.Pattern} and {@link
 *     dk.brics.automaton.RegExp} read alike
 */
public record LineRegex(String text) implements ClueDetail {
  private static final int LONGEST = 1000;
  private static final int DEEPEST = 30;

  /** With its repeats written out, a pattern has at most so many places. */
  private static final int MOST_PLACES = 300;

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<atom>[0-9A-Za-z.]|\\[\\^?(?:[0-9A-Za-z](?:-[0-9A-Za-z])?)++])|[(|)]"
              + "|(?<repeat>[*+?]|\\{(?<least>\\d{1,4})(?:,(?<most>\\d{1,4})?)?})");

  @Override
  public String text(LatinGrid grid) {
    return text;
  }

  /** The character of each symbol, or fewer if one has none. */
  static String alphabet(Symbols symbols) {
    var letters = new StringBuilder();
    for (int symbol = 0; symbol < symbols.count(); symbol++) {
      String name = symbols.names().get(symbol);
      int number = symbols.isNumber(symbol) ? symbols.number(symbol) : -1;
      String letter = number >= 10 && number < 36 ? Character.toString('A' + number - 10) : name;
      letters.append(letter.matches("[0-9A-Za-z]") && letters.indexOf(letter) < 0 ? letter : "");
    }
    return letters.toString();
  }

  static LineRegex read(String typed, ClueReader reader) {
    String alphabet = alphabet(reader.grid().symbols());
    if (alphabet.length() < reader.grid().symbols().count()) {
      throw reader.error(
          "a pattern needs symbols that are single letters or digits, or numbers up to 35");
    }
    String text = typed.replace(" ", "");
    text = alphabet.matches("[0-9A-Z]*") ? text.toUpperCase(Locale.ROOT) : text;
    Optional<String> fault =
        text.length() > LONGEST
            ? Optional.of("is longer than the limit of " + LONGEST + " characters")
            : fault(text, alphabet);
    if (fault.isPresent()) {
      throw reader.error("the pattern " + Phrases.quoted(typed) + " " + fault.get());
    }
    return new LineRegex(text);
  }

  private static Optional<String> fault(String text, String alphabet) {
    Deque<Long> outer = new ArrayDeque<>();
    long places = 0;
    long last = 0;
    Matcher token = TOKEN.matcher(text);
    for (int at = 0; at < text.length(); at = token.end()) {
      if (!token.region(at, text.length()).lookingAt()
          || (token.group("repeat") != null && last == 0)
          || (token.group().equals(")") && outer.isEmpty())) {
        return Optional.of(
            "cannot have "
                + Phrases.quoted(text.substring(at, at + 1))
                + " at character "
                + (at + 1));
      }
      if (token.group("atom") != null) {
        if (token
            .group()
            .replaceAll("[^0-9A-Za-z]", "")
            .chars()
            .anyMatch(c -> alphabet.indexOf(c) < 0)) {
          return Optional.of(
              "has " + Phrases.quoted(token.group()) + ", but the symbols are " + alphabet);
        }
        places++;
        last = 1;
      } else if (token.group("repeat") != null) {
        String times = token.group("most") != null ? token.group("most") : token.group("least");
        places += last * (times == null ? 1 : Integer.parseInt(times));
        last = 0;
      } else if (token.group().equals("(")) {
        outer.push(places);
        last = 0;
      } else {
        last = token.group().equals(")") ? Math.max(1, places - outer.pop()) : 0;
      }
      if (places > MOST_PLACES || outer.size() > DEEPEST) {
        return Optional.of(
            "is past the limit of "
                + MOST_PLACES
                + " places, or of "
                + DEEPEST
                + " brackets within each other");
      }
    }
    try {
      return Pattern.compile(text).pattern().isEmpty() ? Optional.of("is empty") : Optional.empty();
    } catch (PatternSyntaxException e) {
      return Optional.of("is faulty: " + e.getDescription().toLowerCase(Locale.ROOT));
    }
  }
}
