package org.soleproof.family.configuration.rules;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A token: a word, or a list of features, which then are its letters.
 *
 * @param letters each once, spelt so that equal ones are equal strings
 * @param features as they were written; empty for a plain word
 */
public record Word(String name, List<String> letters, List<String> features) {
  private static final Pattern CHARACTER = Pattern.compile("\\X");

  /** Punctuation that is part of a word's spelling and no letter of it. */
  private static final String SILENT = "-‐‑–'’.";

  /**
   * The letters of a text in order, repeats included. An accented letter is one of its own, however
   * it is encoded.
   */
  public static List<String> spell(String text) {
    return CHARACTER
        .matcher(text)
        .results()
        .map(letter -> fold(letter.group()))
        .filter(letter -> !SILENT.contains(letter))
        .toList();
  }

  /** The form in which names are compared. */
  public static String fold(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC).toUpperCase(Locale.ROOT);
  }

  /** The place in the list of the word with this name, in any letter case. */
  public static Optional<Integer> indexOf(String name, List<Word> words) {
    String folded = fold(name);
    return IntStream.range(0, words.size())
        .filter(index -> fold(words.get(index).name()).equals(folded))
        .boxed()
        .findFirst();
  }
}
